#pragma once

#include "core/model/recipe.h"
#include "core/plates/drawing/lands.h"
#include "core/plates/plates.h"
#include "core/relief/relief.h"
#include "core/relief/setting.h"

namespace craton {

/// Makes the relief end at the author's coast. Where plate edits have made continent or ocean since
/// the drawing was made, they outrank it.
class DrawnCoast {
public:
    DrawnCoast(std::shared_ptr<const Patch> patch, const Plates& plates);

    /// Moves the margins to the coast, so that plains, ranges and shelves take their usual shapes
    /// from it.
    void fit(Setting& setting) const;
    /// Settles what the setting is too coarse to say: capes, islets and the shore itself. It also
    /// drowns any island that was not drawn, and puts in a heightmap's heights.
    void meet(Key key, Relief& relief) const;

private:
    void followPlateEdits(const Lands& lands, const Plates& plates);
    /// Above a half where an edit has made land, and below minus a half where it has made sea.
    double editAt(const Vec3& point) const;
    bool isLand(const Vec3& point) const;

    std::shared_ptr<const Patch> patch_;
    DrawnMap drawing_;
    double radius_km_;
    Noise fray_;
    /// Empty where there is no edit.
    Field<float> edit_;
    /// On the draft's grid, as is the next.
    Field<float> inland_km_;
    /// From 0 on a continent to 1 on a small island.
    Field<float> insular_;
};

// Neither of these changes anything for a recipe with no drawing.

/// The setting, with its margins at the drawn coast and its `drawn` filled in.
Setting fittedToDrawing(const Recipe& recipe, const Plates& plates, Setting setting);

/// After erosion: rivers, waves and ice may move a drawn coast by less than the drawing can show,
/// and no further. `relief_m` is the ground that they began with.
void holdDrawnCoast(const Recipe& recipe, const Field<float>& relief_m, Field<float>& height_m);

} // namespace craton
