package dev.coax.sample.github;

import org.jspecify.annotations.Nullable;

/** The body of a webhook. The kind of event was in a header, so only these members can tell it. */
record Payload(
        @Nullable String action,
        @Nullable IssueJson issue,
        @Nullable CommentJson comment,
        @Nullable LabelJson label,
        @Nullable MilestoneJson milestone) {
    /** An issue that is transferred goes on elsewhere, under another id. */
    boolean endsItsSubject() {
        return "deleted".equals(action) || "transferred".equals(action);
    }
}
