package dev.coax.migrate;

import dev.coax.Coerces;
import dev.coax.Connector;
import dev.coax.Identifier;
import dev.coax.Migrations;
import dev.coax.runtime.IdRepository;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One system of a firm, whose teams and members refer to each other, and all of which have natural keys. */
final class Firm {
    static final Moves MOVES = new Firm_MovesImpl();

    record Team(@Identifier String name, @Nullable Member lead) {}

    record Member(
            @Identifier String name,
            String role,
            Team team,
            @Nullable Member mentor,
            List<Skill> skills) {}

    record Skill(@Identifier String name) {}

    @Coerces(to = Team.class, from = Team.class)
    record TeamDto(
            @Identifier @Nullable Long id,
            String name,
            @Identifier(Member.class) @Nullable Long leadId) {}

    @Coerces(to = Member.class, from = Member.class)
    record MemberDto(
            @Identifier @Nullable Long id,
            String name,
            String role,
            @Identifier(Team.class) long teamId,
            @Identifier(Member.class) @Nullable Long mentorId) {}

    @Coerces(to = Skill.class, from = Skill.class)
    record SkillDto(@Identifier @Nullable Long id, String name) {}

    record Has(
            @Identifier(Member.class) long memberId,
            @Identifier(Skill.class) long skillId) {}

    @Connector(messages = {TeamDto.class, MemberDto.class, SkillDto.class, Has.class})
    interface Directory {
        IdRepository<Member> members();
    }

    @Migrations
    interface Moves {
        Migration copy(Directory source, Directory target);

        Sync sync(Directory left, Directory right);
    }

    final FakeApi<TeamDto> teams;
    final FakeApi<MemberDto> members;
    final FakeApi<SkillDto> skills;
    final FakeApi<Has> has = new FakeApi<>(1);

    Firm(long firstId) {
        teams = new FakeApi<>(firstId);
        members = new FakeApi<>(firstId);
        skills = new FakeApi<>(firstId);
    }

    /** A firm whose ids start at 1, with links in all directions. */
    static Firm random(Random random, int size) {
        Firm firm = new Firm(1);
        for (int i = 0; i < 3; i++) {
            firm.teams.add(new TeamDto(null, "t" + i, 1L + random.nextInt(size)));
            firm.skills.add(new SkillDto(null, "s" + i));
        }
        for (int i = 0; i < size; i++) {
            Long mentor = random.nextInt(4) == 0 ? null : 1L + random.nextInt(size);
            firm.members.add(new MemberDto(null, "m" + i, "clerk", 1L + random.nextInt(3), mentor));
            firm.has.add(new Has(1L + random.nextInt(size), 1L + random.nextInt(3)));
        }
        return firm;
    }

    Directory directory() {
        return new Firm_DirectoryImpl(teams, members, skills, has);
    }

    List<FakeApi<?>> apis() {
        return List.of(teams, members, skills, has);
    }

    int writes() {
        return apis().stream().mapToInt(api -> api.writes).sum();
    }

    String idOf(String member) {
        return members.pull()
                .filter(each -> each.name().equals(member))
                .findFirst()
                .orElseThrow()
                .id()
                .toString();
    }

    /** All that it holds, in words that no id takes part in. */
    List<String> content() {
        List<String> lines = new ArrayList<>();
        teams.pull().forEach(team -> lines.add(team.name() + " led by " + member(team.leadId())));
        skills.pull().forEach(skill -> lines.add(skill.name()));
        members.pull()
                .forEach(member -> lines.add(member.name() + " " + member.role() + " in "
                        + teams.records.get("" + member.teamId()).name() + " under " + member(member.mentorId())));
        has.pull()
                .forEach(row -> lines.add(member(row.memberId()) + " has "
                        + skills.records.get("" + row.skillId()).name()));
        return lines.stream().sorted().toList();
    }

    private String member(Long id) {
        return id == null ? "-" : members.records.get(id.toString()).name();
    }
}
