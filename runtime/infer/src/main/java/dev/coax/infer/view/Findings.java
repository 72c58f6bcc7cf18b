package dev.coax.infer.view;

import java.util.ArrayList;
import java.util.List;

/** Gathers changes in order, and weighs those that could be chance. */
final class Findings {
    /** The chance, over a whole comparison, of reporting any move of a share where there was none. */
    private static final double FALSE_ALARM = 0.01;

    private record Finding(Change change, double evidence) {}

    private final List<Finding> findings = new ArrayList<>();
    private long sharesCompared;

    void add(String path, Change.What what, String description) {
        add(new Change(path, what, description, false));
    }

    void add(Change change) {
        findings.add(new Finding(change, Double.POSITIVE_INFINITY));
    }

    /** Adds something that only one side has, and says if the other is too small to have been sure to show it. */
    void oneSided(String path, Change.What what, String description, Share seen, Share unseen) {
        add(new Change(path, what, description + " " + seen, seen.mayBeMissedBy(unseen)));
    }

    void moved(String path, String subject, Share old, Share now) {
        sharesCompared++;
        if (old.isFarFrom(now)) {
            Change change =
                    new Change(path, Change.What.SHARE_MOVED, subject + " went from " + old + " to " + now, false);
            findings.add(new Finding(change, old.evidenceAgainst(now)));
        }
    }

    /** The changes. The more shares were compared, the more evidence each needs. */
    List<Change> changes() {
        double needed = Math.log(Math.max(1, sharesCompared) / FALSE_ALARM);
        return findings.stream()
                .filter(finding -> finding.evidence() >= needed)
                .map(Finding::change)
                .toList();
    }
}
