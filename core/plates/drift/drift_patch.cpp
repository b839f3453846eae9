#include "core/plates/drift/drift_patch.h"

#include "core/model/recipe.h"
#include "core/plates/outlines.h"

// The tables are flat lists of rows:
//   plates   centre (3), spin (3)
//   blocks   plate
//   poses    block, Myr ago, rotation (w, x, y, z); each block's from today backwards
//   events   kind, Myr ago, point (3)

namespace craton {
namespace {

constexpr double kMostRegions = 30000;
constexpr double kOldestMyr = 1e6;
/// 200 mm a year on the smallest planet.
constexpr double kFastestRadPerMyr = 0.1;

template <typename T>
Field<float> asFloats(const Field<T>& field) {
    return tabulate<float>(field.grid(), [&](Cell cell) { return field[cell]; });
}

void append(std::vector<double>& table, std::initializer_list<double> row) {
    table.insert(table.end(), row);
}

void require(bool sound, const char* part) {
    if (!sound) {
        throw InputError(
            translatable("Core", "the moment adopted from drift is damaged: \"%1\" is missing or "
                                 "out of range"),
            {part});
    }
}

/// False for NaN too.
template <typename T>
bool fits(double value, double low, double high) {
    return value >= low && value <= high &&
           (std::is_floating_point_v<T> || value == std::floor(value));
}

template <typename T>
Field<T> readField(const Patch& patch, const char* name, double low, double high) {
    const auto found = patch.fields.find(name);
    require(found != patch.fields.end() && found->second.grid().size() == kDraftSize, name);
    const Field<float>& field = found->second;
    require(std::ranges::all_of(field.values(), [&](float v) { return fits<T>(v, low, high); }),
            name);
    return tabulate<T>(field.grid(), [&](Cell cell) { return field[cell]; });
}

std::vector<std::span<const double>> readRows(const Patch& patch, const char* name,
                                              std::size_t width) {
    const auto found = patch.tables.find(name);
    require(found != patch.tables.end() && found->second.size() % width == 0, name);
    std::vector<std::span<const double>> rows;
    for (std::size_t first = 0; first < found->second.size(); first += width) {
        rows.push_back(std::span(found->second).subspan(first, width));
    }
    return rows;
}

bool isUnit(double length) {
    return std::abs(length - 1) < 1e-6;
}

std::vector<Plate> readPlates(const Patch& patch) {
    std::vector<Plate> plates;
    for (const auto row : readRows(patch, "plates", 6)) {
        const Plate plate{.centre = {row[0], row[1], row[2]},
                          .spin_rad_per_myr = {row[3], row[4], row[5]}};
        require(isUnit(plate.centre.norm()) && plate.spin_rad_per_myr.norm() <= kFastestRadPerMyr,
                "plates");
        plates.push_back(plate);
    }
    require(!plates.empty() && plates.size() <= kMostNuclei, "plates");
    return plates;
}

Wandering readWandering(const Patch& patch, double last_plate) {
    std::vector<Block> blocks;
    for (const auto row : readRows(patch, "blocks", 1)) {
        require(fits<Label>(row[0], 0, last_plate), "blocks");
        blocks.push_back({static_cast<Label>(row[0])});
    }
    const auto last_block = static_cast<double>(blocks.size()) - 1;
    require(last_block < kMostRegions, "blocks");
    for (const auto row : readRows(patch, "poses", 6)) {
        require(fits<Label>(row[0], 0, last_block), "poses");
        std::vector<Pose>& poses = blocks[static_cast<std::size_t>(row[0])].poses;
        const Pose pose{row[1], Rotation(row[2], row[3], row[4], row[5])};
        require(isUnit(pose.rotation.norm()) && pose.myr_ago <= kOldestMyr &&
                    (poses.empty() ? pose.myr_ago == 0 && pose.rotation.w() == 1
                                   : pose.myr_ago > poses.back().myr_ago),
                "poses");
        poses.push_back(pose);
    }
    require(std::ranges::none_of(blocks, [](const Block& block) { return block.poses.empty(); }),
            "poses");
    return {readField<Label>(patch, "block", kNoLabel, last_block), std::move(blocks)};
}

std::vector<Event> readEvents(const Patch& patch) {
    std::vector<Event> events;
    for (const auto row : readRows(patch, "events", 5)) {
        const Vec3 at(row[2], row[3], row[4]);
        require(fits<int>(row[0], 0, static_cast<int>(EventKind::HotSpot)) &&
                    fits<double>(row[1], 0, kOldestMyr) && isUnit(at.norm()),
                "events");
        events.push_back({static_cast<EventKind>(static_cast<int>(row[0])), row[1], at});
    }
    return events;
}

} // namespace

Patch driftPatchOf(const Plates& plates) {
    Patch patch{.fields = {{"plate", asFloats(plates.plate)},
                           {"province", asFloats(plates.province)},
                           {"terrane", asFloats(plates.terrane)},
                           {"block", asFloats(plates.wandering.block)},
                           {"craton", plates.craton},
                           {"floor_age_myr", plates.floor_age_myr},
                           {"thickening_km", plates.thickening_km}},
                .tables = {{"plates", {}}, {"blocks", {}}, {"poses", {}}, {"events", {}}}};
    for (const Plate& plate : plates.plates) {
        const Vec3& at = plate.centre;
        const Vec3& spin = plate.spin_rad_per_myr;
        append(patch.tables["plates"], {at.x(), at.y(), at.z(), spin.x(), spin.y(), spin.z()});
    }
    for (const Block& block : plates.wandering.blocks) {
        const auto number = static_cast<double>(patch.tables["blocks"].size());
        patch.tables["blocks"].push_back(block.plate);
        for (const auto& [myr_ago, turn] : block.poses) {
            append(patch.tables["poses"],
                   {number, myr_ago, turn.w(), turn.x(), turn.y(), turn.z()});
        }
    }
    for (const auto& [kind, myr_ago, at] : plates.events) {
        append(patch.tables["events"],
               {static_cast<double>(kind), myr_ago, at.x(), at.y(), at.z()});
    }
    return patch;
}

Plates platesFromDriftPatch(const Patch& patch, double planet_radius_km) {
    Plates plates{.radius_km = planet_radius_km, .plates = readPlates(patch)};
    const auto last_plate = static_cast<double>(plates.plates.size()) - 1;
    plates.plate = readField<Label>(patch, "plate", 0, last_plate);
    plates.province = readField<Label>(patch, "province", 0, kMostRegions);
    plates.terrane = readField<Label>(patch, "terrane", 0, kMostRegions);
    plates.craton = readField<float>(patch, "craton", 0, 1);
    plates.floor_age_myr = readField<float>(patch, "floor_age_myr", 0, kOldestMyr);
    plates.thickening_km = readField<float>(patch, "thickening_km", 0, 100);
    plates.wandering = readWandering(patch, last_plate);
    plates.events = readEvents(patch);
    // Every cell of continent, and no other, is in a block.
    plates.continental = tabulate<Flag>(
        plates.plate.grid(), [&](Cell cell) { return plates.wandering.block[cell] != kNoLabel; });
    finishPlates(plates, {});
    return plates;
}

} // namespace craton
