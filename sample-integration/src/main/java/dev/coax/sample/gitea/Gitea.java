package dev.coax.sample.gitea;

import dev.coax.Connector;
import dev.coax.http.Api;
import dev.coax.http.Auth;
import dev.coax.http.Paging;
import dev.coax.http.Resource;
import dev.coax.runtime.Repository;
import dev.coax.sample.tracker.Comment;
import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.Label;
import dev.coax.sample.tracker.Milestone;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.PropertyNamingStrategies;

/** One repository of a Gitea server. It is read too, to find natural keys and to verify. */
@Connector(
        messages = {
            LabelDto.class,
            MilestoneView.class,
            MilestoneForm.class,
            IssueView.class,
            IssueForm.class,
            CommentView.class,
            CommentForm.class
        })
public interface Gitea {
    Repository<Label> labels();

    Repository<Milestone> milestones();

    Repository<Issue> issues();

    Repository<Comment> comments();

    /**
     * The API of a repository.
     *
     * @param page where a browser shows it, such as {@code https://gitea.example.com/owner/name}
     * @throws IllegalArgumentException if that is no such URL
     */
    static Api api(String page, String token) {
        Matcher parts = Pattern.compile("(https?://[^@?#\\s]+)(/[\\w.-]+/[\\w.-]+?)(?:\\.git)?/?")
                .matcher(page);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "A repository's URL is like https://gitea.example.com/OWNER/NAME, with no user or password");
        }
        return Api.at(parts.group(1) + "/api/v1/repos" + parts.group(2))
                .auth(Auth.bearer(token))
                .paging(Paging.page("page").size("limit", 50))
                .json(mapper -> mapper.propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE));
    }

    static Gitea at(Api api) {
        // Gitea takes null in an edit to mean no change, and has another way to clear each value.
        Resource<MilestoneView> milestones = api.resource("/milestones", MilestoneView.class)
                .list("/milestones?state=all")
                .clearing("dueOn", "\"0001-01-01T00:00:00Z\"");
        Resource<IssueView> issues = api.resource("/issues", IssueView.class)
                .list("/issues?state=all")
                .idAt("number")
                .clearing("milestone", "0")
                .updateProperty("labels", "PUT /issues/{id}/labels");
        Resource<CommentView> comments =
                api.resource("/issues/comments", CommentView.class).create("/issues/{issue}/comments");
        return new GiteaImpl(
                api.resource("/labels", LabelDto.class),
                milestones,
                milestones.writing(MilestoneForm.class),
                issues,
                issues.writing(IssueForm.class),
                comments,
                comments.writing(CommentForm.class));
    }
}
