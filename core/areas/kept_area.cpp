#include "core/areas/kept_area.h"

#include "core/sphere/filters.h"

#include <cmath>

namespace craton {
namespace {

// The patch's fields, on the draft's grid.
constexpr const char* kRelief = "relief_m";
constexpr const char* kDraftGround = "ground_m";

// Its tables. Each is a run of rows with these columns.
constexpr const char* kAbout = "size, first new stroke";
constexpr const char* kOutline = "outline: lat, lon";
constexpr const char* kGround = "ground: cell, height_m";
constexpr const char* kInside = "inside: cell, sediment_m, drainage_km2, lake";
constexpr const char* kLakes = "lakes: x, y, z, level_m, area_km2, salt";
constexpr const char* kReaches = "reaches: points, order, ends, is mouth, basin_km2";
constexpr const char* kPoints = "points: cell, x, y, z, level_m, discharge_m3s";

/// Ground is stored this far past the margin, so that it can be resampled up to the edge.
constexpr double kSpareCells = 3;

template <typename... Numbers>
void addRow(std::vector<double>& table, Numbers... numbers) {
    table.insert(table.end(), {static_cast<double>(numbers)...});
}

InputError damaged() {
    return InputError(translatable("Core", "the stored ground of a kept area is damaged"));
}

/// Calls `read(row)` for each row of a table.
template <typename Read>
void forEachRow(std::span<const double> table, std::size_t columns, const Read& read) {
    if (table.size() % columns != 0) {
        throw damaged();
    }
    for (std::size_t first = 0; first < table.size(); first += columns) {
        read(table.subspan(first, columns));
    }
}

/// A stored number that must be from `low` up to, but not including, `end`.
int indexIn(double number, double low, double end) {
    if (number < low || number >= end) {
        throw damaged();
    }
    return static_cast<int>(number);
}

std::vector<double> outlineTable(const Area& area) {
    std::vector<double> table;
    for (const LatLon& corner : area.outline) {
        addRow(table, corner.lat_deg, corner.lon_deg);
    }
    return table;
}

void storeWater(const KeptWater& water, const Field<float>& sediment_m, Patch& patch) {
    for (const KeptWater::Ground& ground : water.cells) {
        addRow(patch.tables[kInside], ground.cell, sediment_m[ground.cell], ground.drainage_km2,
               ground.lake);
    }
    for (const Lake& lake : water.lakes) {
        addRow(patch.tables[kLakes], lake.at.x(), lake.at.y(), lake.at.z(), lake.level_m,
               lake.area_km2, lake.salt);
    }
    for (const auto& [river, is_mouth] : water.reaches) {
        addRow(patch.tables[kReaches], river.points.size(), river.order,
               static_cast<int>(river.ends), is_mouth, river.basin_km2);
        for (std::size_t k = 0; k < river.points.size(); ++k) {
            const Vec3& point = river.points[k];
            addRow(patch.tables[kPoints], river.cells[k], point.x(), point.y(), point.z(),
                   river.level_m[k], river.discharge_m3s[k]);
        }
    }
}

} // namespace

Patch keptPatch(const Area& area, const Keepsake& world) {
    const Field<float>& height_m = world.erosion.height_m;
    const Grid& grid = height_m.grid();
    const Grid draft(std::min(grid.size(), kDraftSize));
    const double planet_km = world.recipe.parameters.number("planet.radius_km");
    const double stored_rad = std::min(
        kKeptMarginKm / planet_km + kSpareCells * draft.spacing() / 2, kWidestMarginRad + 0.05);
    const Field<float> outside_rad = Enclosure(area).outsideRad(grid, stored_rad);

    Patch patch;
    for (const char* name : {kGround, kInside, kLakes, kReaches, kPoints}) {
        patch.tables[name] = {};
    }
    addRow(patch.tables[kAbout], grid.size(), freeId(world.recipe.strokes));
    patch.tables[kOutline] = outlineTable(area);
    patch.fields[kDraftGround] = resample(height_m, draft);
    if (world.relief_m) {
        patch.fields[kRelief] = *world.relief_m;
    }
    std::vector<double>& ground = patch.tables[kGround];
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (outside_rad[cell] < static_cast<float>(stored_rad)) {
            addRow(ground, cell, height_m[cell]);
        }
    }
    const KeptWater water = keptWaterOf(
        world.water, tabulate<Flag>(grid, [&](Cell cell) { return outside_rad[cell] < 0; }));
    if (water.cells.empty()) {
        throw InputError(translatable("Core", "the area is too small to keep"));
    }
    storeWater(water, world.erosion.sediment_m, patch);
    return patch;
}

KeptArea::KeptArea(const Recipe& recipe, const Area& area)
    : patch_(recipe.patch(keptPatchName(area))), enclosure_(area) {
    checkPatch(area);
    const std::vector<double>& about = table(kAbout);
    const int size = about.size() == 2 ? indexIn(about[0], kSmallestSize, kLargestSize + 1) : 1;
    if (size % 4 != 0) {
        throw damaged();
    }
    grid_ = Grid(size);
    first_new_stroke_ = indexIn(about[1], 0, 2e9);
}

void KeptArea::checkPatch(const Area& area) const {
    if (patch_ == nullptr || table(kOutline) != outlineTable(area)) {
        throw InputError(translatable("Core", "kept area %1 has no stored ground for its outline; "
                                              "only the world file that it was kept in has that"),
                         {toText(area.id)});
    }
    const auto is_finite = [](double number) { return std::isfinite(number); };
    for (const auto& [name, numbers] : patch_->tables) {
        if (!std::ranges::all_of(numbers, is_finite)) {
            throw damaged();
        }
    }
    for (const auto& [name, field] : patch_->fields) {
        if (field.empty() || !std::ranges::all_of(field.values(), is_finite)) {
            throw damaged();
        }
    }
    if (!patch_->fields.contains(kDraftGround)) {
        throw damaged();
    }
}

const std::vector<double>& KeptArea::table(const char* name) const {
    const auto found = patch_->tables.find(name);
    if (found == patch_->tables.end()) {
        throw damaged();
    }
    return found->second;
}

const Field<float>* KeptArea::reliefThen() const {
    const auto found = patch_->fields.find(kRelief);
    return found == patch_->fields.end() ? nullptr : &found->second;
}

Field<float> KeptArea::groundOn(const Grid& grid) const {
    const Field<float>& draft_m = patch_->fields.at(kDraftGround);
    const bool is_own = grid == grid_;
    const bool draft_will_do = !is_own && grid.size() <= draft_m.grid().size();
    Field<float> height_m =
        is_own ? Field<float>(grid) : resample(draft_m, draft_will_do ? grid : grid_);
    if (!draft_will_do) {
        forEachRow(table(kGround), 2, [&](std::span<const double> row) {
            height_m[indexIn(row[0], 0, grid_.cellCount())] = static_cast<float>(row[1]);
        });
    }
    if (!is_own) {
        height_m = resample(height_m, grid);
        forEachCell(grid,
                    [&](Cell cell) { height_m[cell] = rounded(height_m[cell], kHeightQuantum); });
    }
    return height_m;
}

void KeptArea::restoreSediment(Field<float>& sediment_m) const {
    forEachRow(table(kInside), 4, [&](std::span<const double> row) {
        sediment_m[indexIn(row[0], 0, grid_.cellCount())] = static_cast<float>(row[1]);
    });
}

KeptWater KeptArea::water() const {
    KeptWater water;
    forEachRow(table(kLakes), 6, [&](std::span<const double> row) {
        water.lakes.push_back({{row[0], row[1], row[2]}, row[3], row[4], row[5] != 0});
    });
    forEachRow(table(kInside), 4, [&](std::span<const double> row) {
        water.cells.push_back({indexIn(row[0], 0, grid_.cellCount()), static_cast<float>(row[2]),
                               indexIn(row[3], -1, static_cast<double>(water.lakes.size()))});
    });
    std::span<const double> points = table(kPoints);
    forEachRow(table(kReaches), 5, [&](std::span<const double> row) {
        const std::size_t rows_left = points.size() / 6;
        const std::size_t count = indexIn(row[0], 2, static_cast<double>(rows_left + 1));
        River river{.basin_km2 = row[4],
                    .order = indexIn(row[1], 0, 256),
                    .ends = static_cast<RiverEnd>(indexIn(row[2], 0, 4))};
        forEachRow(points.first(6 * count), 6, [&](std::span<const double> point) {
            river.cells.push_back(indexIn(point[0], 0, grid_.cellCount()));
            river.points.emplace_back(point[1], point[2], point[3]);
            river.level_m.push_back(static_cast<float>(point[4]));
            river.discharge_m3s.push_back(static_cast<float>(point[5]));
        });
        points = points.subspan(6 * count);
        water.reaches.push_back({std::move(river), row[3] != 0});
    });
    return water;
}

std::vector<KeptArea> keptAreasOf(const Recipe& recipe) {
    std::vector<KeptArea> areas;
    areas.reserve(recipe.kept.size());
    for (const Area& area : recipe.kept) {
        areas.emplace_back(recipe, area);
    }
    return areas;
}

} // namespace craton
