#include "core/io/exports/gplates.h"

#include "core/history/rewind.h"
#include "core/io/exports/contours.h"
#include "core/io/exports/features.h"
#include "core/io/exports/path_text.h"
#include "core/model/turn.h"

namespace craton {
namespace {

/// Clear of 999, which marks a comment.
constexpr int kFirstPlateId = 1001;
constexpr double kOutlineStepDeg = 0.5;
/// GPlates reads it as the distant future.
constexpr int kForEver = -999;

/// Moving plate, date, the pole's latitude and longitude, the angle, and the fixed plate.
std::string rotationsOf(const Block& block, int id, double duration_myr, const Turn& turn) {
    std::vector<double> dates_myr{0};
    for (const Pose& pose : block.poses) {
        if (pose.myr_ago > dates_myr.back() + 1e-3 && pose.myr_ago < duration_myr - 1e-3) {
            dates_myr.push_back(pose.myr_ago);
        }
    }
    dates_myr.push_back(duration_myr);
    std::string text;
    for (const double myr_ago : dates_myr) {
        const Vec3 axis = turn.toMap(turnOf(poseAt(block, myr_ago)));
        const LatLon pole = axis.isZero() ? LatLon{90, 0} : latLonOf(axis.normalized());
        text += std::to_string(id);
        for (const double number : {myr_ago, pole.lat_deg, pole.lon_deg, degrees(axis.norm())}) {
            text.append(" ").append(decimalText(number, 5));
        }
        text += " 0 !\n";
    }
    return text;
}

} // namespace

QStringList exportForGPlates(const World& world, const QString& path) {
    if (extensionOf(path) != "rot") {
        throw InputError(translatable("Core", "the name of %1 must end in .%2"),
                         {path.toStdString(), "rot"});
    }
    if (!world.history) {
        throw InputError(
            translatable("Core", "this world has no past, because its ground was imported"));
    }
    const QString outlines_path = path.chopped(3) + "geojson";
    OutputFile rotations(path);
    OutputFile outlines(outlines_path);
    const Turn turn(world.recipe.parameters);
    const double duration_myr = world.history->duration_myr;
    const Wandering& wandering = world.history->wandering;
    FeatureFile features(outlines);
    for (int index = 0; index < std::ssize(wandering.blocks); ++index) {
        const int id = kFirstPlateId + index;
        rotations.write(rotationsOf(wandering.blocks[index], id, duration_myr, turn));
        const auto inside = [&](LatLon place) {
            const auto [cells, weights] =
                wandering.block.grid().stencil(locate(turn.groundAt(place)));
            float share = 0;
            for (int k = 0; k < 4; ++k) {
                share += wandering.block[cells[k]] == index ? weights[k] : 0;
            }
            return share - 0.5F;
        };
        for (const GeoPolygon& polygon : polygonsOf(inside, {}, kOutlineStepDeg)) {
            features.add({{"PLATEID1", id},
                          {"FROMAGE", duration_myr},
                          {"TOAGE", 1.0 * kForEver},
                          {"NAME", "Continent " + std::to_string(index + 1)}},
                         geometryOf(polygon));
        }
    }
    features.finish();
    checkCancelled();
    outlines.commit();
    rotations.commit();
    return {path, outlines_path};
}

} // namespace craton
