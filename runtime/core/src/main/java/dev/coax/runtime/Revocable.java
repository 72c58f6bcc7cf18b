package dev.coax.runtime;

/**
 * Optional for a repository of messages whose writes a transaction can take back. A connector then forgets the ids that
 * it was given, so that pushing the same objects again writes them again.
 */
public interface Revocable {
    /** Runs the action if what was last written is rolled back. Actions run newest first. */
    void onRollback(Runnable action);

    /** Called before each push, for a repository that is not told of a rollback and must look for one. */
    default void noticeRollback() {}
}
