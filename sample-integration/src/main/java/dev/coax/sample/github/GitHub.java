package dev.coax.sample.github;

import dev.coax.Connector;
import dev.coax.runtime.ReadRepository;
import dev.coax.sample.tracker.Comment;
import dev.coax.sample.tracker.Issue;
import dev.coax.sample.tracker.Label;
import dev.coax.sample.tracker.Milestone;

/** What GitHub's {@link Webhooks} tell, read as the tracker. */
@Connector(messages = {LabelJson.class, MilestoneJson.class, IssueJson.class, CommentJson.class})
public interface GitHub {
    ReadRepository<Label> labels();

    ReadRepository<Milestone> milestones();

    ReadRepository<Issue> issues();

    ReadRepository<Comment> comments();
}
