package dev.coax.sample.github;

import dev.coax.Coerces;
import dev.coax.Field;
import dev.coax.Identifier;
import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.Label;
import dev.coax.sample.tracker.Milestone;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Its links are whole objects, of which only the ids count. */
@Coerces(to = Issue.class)
record IssueJson(
        @Identifier long id,
        @Field("origin") String htmlUrl,
        @Field("author") @Nullable UserJson user,
        @Field(value = "text", orElse = "") @Nullable String body,
        String title,
        String state,
        @Identifier(Label.class) List<LabelJson> labels,
        @Identifier(Milestone.class) @Nullable MilestoneJson milestone,
        @Field(ignore = true) @Nullable Instant updatedAt) {
    /** Some events, such as a pinning, leave out the state and labels. */
    boolean lacksParts() {
        return state == null || labels == null;
    }

    IssueJson keeping(Predicate<LabelJson> isLabelKept, Predicate<MilestoneJson> isMilestoneKept) {
        return lacksParts()
                ? this
                : new IssueJson(
                        id,
                        htmlUrl,
                        user,
                        body,
                        title,
                        state,
                        labels.stream()
                                .filter(label -> label == null || isLabelKept.test(label))
                                .toList(),
                        milestone != null && isMilestoneKept.test(milestone) ? milestone : null,
                        updatedAt);
    }
}
