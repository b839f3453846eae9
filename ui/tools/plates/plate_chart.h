#pragma once

#include "core/plates/edits/patchwork.h"
#include "core/plates/edits/seams.h"
#include "ui/document/worker.h"
#include "ui/tools/workbench.h"

namespace craton {

/// What the plate tools know of one set of plates.
struct PlateSurvey {
    std::uint64_t seed = 0;
    Plates plates;
    std::vector<Seam> seams;
    /// Where each plate is named, and bears its arrow.
    std::vector<LatLon> places;
    /// Prepared, and then used by the GUI thread alone.
    std::shared_ptr<Patchwork> patchwork;

    Label plateAt(const Vec3& point) const { return plates.plate.nearest(point); }
};

/// The plates that the tools work on. They follow the document's while a tool is in hand, and take
/// each new edit in a few hundredths of a second, well ahead of the world.
class PlateChart : public QObject {
    Q_OBJECT

public:
    explicit PlateChart(Workbench& bench);

    /// Whether a plate tool is in hand.
    void setWanted(bool wanted);
    /// Null until the first is ready.
    const std::shared_ptr<const PlateSurvey>& survey() const { return survey_; }
    /// Whether the survey is of the document's recipe.
    bool isCurrent() const;

    /// The survey's plates, moving as `steer` last said.
    const std::vector<Plate>& motions() const { return motions_; }
    /// For each seam, by those motions.
    const std::vector<std::vector<Outcome>>& outcomes() const { return outcomes_; }
    /// Shows what a motion edit would do, at once. With nothing, takes that back.
    void steer(const std::optional<PlateEdit>& motion);

    /// One undo step.
    void commit(const QString& step_name, const std::vector<PlateEdit>& edits);

    /// The point of a seam that is nearest to the cursor, if it is within reach.
    std::optional<SeamPoint> seamAt(const Pointer& pointer, double reach_px) const;

Q_SIGNALS:
    void surveyChanged();

private:
    void offer(const std::shared_ptr<const World>& world);
    void resurvey();
    void take(std::shared_ptr<const PlateSurvey> survey);
    void classify();

    Workbench& bench_;
    bool wanted_ = false;
    /// The last plates that generation gave, the edits made since, and the recipe of both together.
    std::shared_ptr<const Plates> generated_;
    std::vector<PlateEdit> since_;
    Recipe recipe_;
    bool needs_survey_ = false;

    std::shared_ptr<const PlateSurvey> survey_;
    std::optional<PlateEdit> steering_;
    std::vector<Plate> motions_;
    std::vector<std::vector<Outcome>> outcomes_;
    Worker worker_;
};

} // namespace craton
