package dev.coax.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.runtime.IdRepository;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A tracker with no natural keys, whose collections are lists of ids in one system, and rows in another. */
abstract class Tracker {
    static final Moves MOVES = new Tracker_MovesImpl();

    record Project(String name, @Nullable Task pinned, List<Task> tasks, List<Tag> tags) {}

    record Task(String name, int effort, @Nullable Task blocker) {}

    record Tag(String name) {}

    @Coerces(to = Tag.class, from = Tag.class)
    record TagDto(@Identifier @Nullable Long id, String name) {}

    @Coerces(to = Project.class, from = Project.class)
    record ProjectDto(
            @Identifier @Nullable Long id,
            String name,
            @Identifier(Task.class) @Nullable Long pinnedId,
            @Identifier(Task.class) List<Long> taskIds,
            @Identifier(Tag.class) List<Long> tagIds) {}

    @Coerces(to = Task.class, from = Task.class)
    record TaskDto(
            @Identifier @Nullable Long id,
            String name,
            int effort,
            @Identifier(Task.class) @Nullable Long blockerId) {}

    @Coerces(to = Project.class, from = Project.class)
    record ProjectRow(
            @Identifier @Nullable Long id,
            String name,
            @Identifier(Task.class) @Nullable Long pinnedId) {}

    @Coerces(to = Task.class, from = Task.class)
    record TaskRow(
            @Identifier @Nullable Long id,
            String name,
            int effort,
            @Identifier(Task.class) @Nullable Long blockerId,
            @Identifier(Project.class) long projectId) {}

    record Tagging(
            @Identifier(Project.class) long projectId,
            @Identifier(Tag.class) long tagId) {}

    @Connector(messages = {ProjectDto.class, TaskDto.class, TagDto.class})
    interface Listed {
        IdRepository<Project> projects();
    }

    @Connector(messages = {ProjectRow.class, TaskRow.class, TagDto.class, Tagging.class})
    interface Tabled {
        IdRepository<Project> projects();
    }

    @Migrations
    interface Moves {
        Migration move(Listed source, Listed target);

        Migration move(Listed source, Tabled target);

        Migration move(Tabled source, Listed target);

        Migration move(Tabled source, Tabled target);

        Sync sync(Listed left, Tabled right);

        Sync sync(Listed left, Listed right);

        Sync sync(Tabled left, Tabled right);
    }

    final FakeApi<TagDto> tags;

    Tracker(long firstId) {
        tags = new FakeApi<>(firstId);
    }

    static Migration move(Tracker source, Tracker target) {

        if (source instanceof Lists from) {
            return target instanceof Lists to
                    ? MOVES.move(from.connector(), to.connector())
                    : MOVES.move(from.connector(), ((Rows) target).connector());
        }
        Tabled from = ((Rows) source).connector();
        return target instanceof Lists to
                ? MOVES.move(from, to.connector())
                : MOVES.move(from, ((Rows) target).connector());
    }

    /** Projects, tasks, tags and any join table. */
    abstract List<FakeApi<?>> apis();

    abstract List<ProjectDto> projects();

    abstract List<TaskDto> tasks();

    /** Makes it hold just these, and leaves alone what is the same. */
    abstract void hold(Collection<ProjectDto> projects, Collection<TaskDto> tasks);

    /** The id of the record of a type with this name, or {@code null}. */
    String idOf(String name) {
        return Stream.concat(
                        names(true).entrySet().stream(),
                        Stream.concat(names(false).entrySet().stream(), tagNames().entrySet().stream()))
                .filter(each -> each.getValue().equals(name))
                .map(each -> each.getKey().toString())
                .findFirst()
                .orElse(null);
    }

    /** All that it holds, in words that no id takes part in. */
    List<String> content() {
        Map<Long, String> tasks = names(false);
        Map<Long, String> tagNames = tagNames();
        List<String> lines = new ArrayList<>(tagNames.values());
        projects()
                .forEach(project -> lines.add(project.name() + " pins " + tasks.get(project.pinnedId()) + " of "
                        + sorted(project.taskIds(), tasks) + sorted(project.tagIds(), tagNames)));
        tasks().forEach(task ->
                lines.add(task.name() + " takes " + task.effort() + " after " + tasks.get(task.blockerId())));
        return lines.stream().sorted().toList();
    }

    private Map<Long, String> names(boolean ofProjects) {
        return ofProjects
                ? projects().stream().collect(Collectors.toMap(ProjectDto::id, ProjectDto::name))
                : tasks().stream().collect(Collectors.toMap(TaskDto::id, TaskDto::name));
    }

    private Map<Long, String> tagNames() {
        return tags.records.values().stream().collect(Collectors.toMap(TagDto::id, TagDto::name));
    }

    private static List<String> sorted(List<Long> ids, Map<Long, String> names) {
        return ids.stream().map(id -> names.getOrDefault(id, "?")).sorted().toList();
    }

    private static <T extends Record> void hold(FakeApi<T> api, Stream<T> values, Function<T, Object> id) {
        Map<String, T> before = new HashMap<>(api.records);
        api.records.clear();
        values.forEach(value -> {
            String key = id.apply(value).toString();
            api.records.put(key, value.equals(before.get(key)) ? before.get(key) : value);
        });
    }

    static final class Lists extends Tracker {
        final FakeApi<ProjectDto> projects;
        final FakeApi<TaskDto> tasks;

        Lists(long firstId) {
            super(firstId);
            projects = new FakeApi<>(firstId);
            tasks = new FakeApi<>(firstId);
        }

        Listed connector() {
            return new Tracker_ListedImpl(projects, tasks, tags);
        }

        @Override
        List<FakeApi<?>> apis() {
            return List.of(projects, tasks, tags);
        }

        @Override
        List<ProjectDto> projects() {
            return List.copyOf(projects.records.values());
        }

        @Override
        List<TaskDto> tasks() {
            return List.copyOf(tasks.records.values());
        }

        @Override
        void hold(Collection<ProjectDto> allProjects, Collection<TaskDto> allTasks) {
            Tracker.hold(projects, allProjects.stream(), ProjectDto::id);
            Tracker.hold(tasks, allTasks.stream(), TaskDto::id);
        }
    }

    static final class Rows extends Tracker {
        final FakeApi<ProjectRow> projects;
        final FakeApi<TaskRow> tasks;
        final FakeApi<Tagging> taggings = new FakeApi<>(1);

        Rows(long firstId) {
            super(firstId);
            projects = new FakeApi<>(firstId);
            tasks = new FakeApi<>(firstId);
        }

        Tabled connector() {
            return new Tracker_TabledImpl(projects, tasks, tags, taggings);
        }

        @Override
        List<FakeApi<?>> apis() {
            return List.of(projects, tasks, tags, taggings);
        }

        @Override
        List<ProjectDto> projects() {
            return projects.records.values().stream()
                    .map(row -> new ProjectDto(
                            row.id(),
                            row.name(),
                            row.pinnedId(),
                            tasks.records.values().stream()
                                    .filter(task -> task.projectId() == row.id())
                                    .map(TaskRow::id)
                                    .toList(),
                            taggings.records.values().stream()
                                    .filter(tag -> tag.projectId() == row.id())
                                    .map(Tagging::tagId)
                                    .toList()))
                    .toList();
        }

        @Override
        List<TaskDto> tasks() {
            return tasks.records.values().stream()
                    .map(row -> new TaskDto(row.id(), row.name(), row.effort(), row.blockerId()))
                    .toList();
        }

        @Override
        void hold(Collection<ProjectDto> allProjects, Collection<TaskDto> allTasks) {
            Map<Long, Long> owners = new HashMap<>();
            taggings.records.clear();
            for (ProjectDto project : allProjects) {
                project.taskIds().forEach(task -> owners.put(task, project.id()));
                project.tagIds().forEach(tag -> taggings.add(new Tagging(project.id(), tag)));
            }
            Tracker.hold(
                    projects,
                    allProjects.stream().map(each -> new ProjectRow(each.id(), each.name(), each.pinnedId())),
                    ProjectRow::id);
            Tracker.hold(
                    tasks,
                    allTasks.stream()
                            .map(each -> new TaskRow(
                                    each.id(), each.name(), each.effort(), each.blockerId(), owners.get(each.id()))),
                    TaskRow::id);
        }
    }
}
