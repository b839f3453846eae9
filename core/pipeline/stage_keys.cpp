#include "core/pipeline/stage_keys.h"

#include "core/closeup/kingdom.h"
#include "core/plates/nuclei.h"
#include "core/strokes/strokes.h"

#include <bit>

namespace craton {
namespace {

Key with(Key key, std::span<const double> numbers) {
    key = key(std::ssize(numbers));
    for (const double number : numbers) {
        key = key(std::bit_cast<std::int64_t>(number));
    }
    return key;
}

Key with(Key key, const std::vector<LatLon>& points) {
    for (const LatLon& point : points) {
        key = with(key, std::array{point.lat_deg, point.lon_deg});
    }
    return key(std::ssize(points));
}

Key with(Key key, const Nucleus& nucleus) {
    return with(key(nucleus.id)(static_cast<int>(nucleus.crust)),
                std::array{nucleus.at.lat_deg, nucleus.at.lon_deg, nucleus.radius_km,
                           nucleus.heading_deg.value_or(0), nucleus.speed_mm_per_yr.value_or(0)});
}

Key with(Key key, const PlateEdit& edit) {
    key = key(edit.id)(static_cast<int>(edit.kind))(edit.provinces ? 1 : 0);
    key = with(key, std::array{edit.radius_km, edit.heading_deg, edit.speed_mm_per_yr,
                               edit.spin_deg_per_myr, edit.plate.lat_deg, edit.plate.lon_deg});
    return with(edit.hinge ? with(key, std::vector{*edit.hinge}) : key, edit.points);
}

Key with(Key key, const Stroke& stroke) {
    key = with(key(stroke.id)(stroke.tool), std::array{stroke.radius_km, stroke.strength});
    return with(with(key, stroke.pressures), stroke.points);
}

/// The world's own strokes that have a say by this stage.
Key withStrokes(Key key, const Recipe& recipe, Stage stage) {
    for (const Stroke& stroke : recipe.strokes) {
        if (!stroke.hidden && firstStageOf(stroke) <= stage && !ownerOf(recipe, stroke)) {
            key = with(key, stroke);
        }
    }
    return key;
}

} // namespace

Key keyWith(Key key, const CloseUp& closeup) {
    return with(key, std::array{closeup.at.lat_deg, closeup.at.lon_deg, closeup.width_km,
                                closeup.heading_deg});
}

Key keyWith(Key key, std::span<const Stroke> strokes) {
    for (const Stroke& stroke : strokes) {
        key = with(key, stroke);
    }
    return key;
}

StageKeys::StageKeys(const Recipe& recipe) {
    Key key(recipe.seed);
    Key kept(0);
    std::optional<std::int64_t> kingdom;
    for (const auto& [name, patch] : recipe.patches) {
        if (name == kKingdomPatch) {
            kingdom = static_cast<std::int64_t>(contentHash(*patch));
            continue;
        }
        const bool is_kept = std::ranges::any_of(
            recipe.kept, [&name = name](const Area& area) { return keptPatchName(area) == name; });
        Key& into = is_kept ? kept : key;
        into = into(name)(static_cast<std::int64_t>(contentHash(*patch)));
    }
    for (const Nucleus& nucleus : effectiveNuclei(recipe)) {
        key = with(key, nucleus);
    }
    for (const PlateEdit& edit : recipe.plate_edits) {
        key = with(key, edit);
    }
    for (const StageSpec& stage : kStages) {
        for (const ParameterSpec& spec : parameterTable()) {
            if (spec.stage == stage.stage && recipe.parameters.applies(spec)) {
                key = key(spec.key)(toText(recipe.parameters.value(spec.key)));
            }
        }
        keys_.push_back(key);
        Key painted = key;
        if (stage.stage >= Stage::Relief) {
            for (const Area& area : recipe.rerolls) {
                painted = with(painted(area.id), area.outline);
            }
            rerolled_ = stage.stage == Stage::Relief ? painted : rerolled_;
            painted = kingdom ? painted(*kingdom) : painted;
            for (const Area& area : recipe.kept) {
                painted = painted(area.id)(static_cast<std::int64_t>(kept.bits()));
            }
        }
        painted_.push_back(withStrokes(painted, recipe, stage.stage));
    }
}

} // namespace craton
