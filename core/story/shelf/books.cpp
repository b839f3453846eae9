#include "core/story/shelf/books.h"

#include "core/pipeline/keep.h"
#include "core/pipeline/kept_closeup.h"
#include "core/story/shelf/locked_ground.h"

namespace craton {
namespace {

constexpr int kStepsInSide = 12;
/// A map reads the cells just beyond its edge, and the narrowest must still hold some.
constexpr double kSpareCells = 2;
/// A page that reaches further from its middle shows a quarter of the globe or more.
constexpr double kWidestReachRad = kPi / 3;
/// Leaves room in what a world file's patches may take.
constexpr std::size_t kMostKeptBytes = std::size_t{400} << 20;

Authored withBookChanged(Authored authored, int book_id, const std::function<void(Book&)>& change) {
    for (std::shared_ptr<const Book>& book : authored.books) {
        if (book->id == book_id) {
            Book changed = *book;
            change(changed);
            book = std::make_shared<const Book>(std::move(changed));
        }
    }
    return authored;
}

std::size_t patchBytesOf(const Recipe& recipe) {
    std::size_t bytes = 0;
    for (const auto& [name, patch] : recipe.patches) {
        for (const auto& [column, table] : patch->tables) {
            // A table is in memory twice while it is read.
            bytes += 2 * sizeof(double) * table.size();
        }
        for (const auto& [layer, field] : patch->fields) {
            bytes += sizeof(float) * field.size();
        }
    }
    return bytes;
}

/// Without those that lie inside another.
std::vector<Area> outermostOf(const Book& book) {
    const auto holds = [](const Area& outer, const Area& inner) {
        const Enclosure enclosure(outer);
        return outer.outline == inner.outline ||
               std::ranges::all_of(inner.outline,
                                   [&](LatLon corner) { return enclosure.holds(pointAt(corner)); });
    };
    std::vector<Area> areas;
    for (const std::vector<LatLon>& outline : book.outlines) {
        const Area area{.outline = outline};
        if (std::ranges::none_of(areas, [&](const Area& other) { return holds(other, area); })) {
            std::erase_if(areas, [&](const Area& other) { return holds(area, other); });
            areas.push_back(area);
        }
    }
    return areas;
}

/// Nothing if that would be more than a world can keep.
std::optional<Recipe> withPagesKept(World world, const Book& book) try {
    const std::vector<Area> areas = outermostOf(book);
    for (const Area& area : areas) {
        world.recipe = withKeptArea(world, area.outline);
        if (patchBytesOf(world.recipe) > kMostKeptBytes) {
            return std::nullopt;
        }
    }
    for (int index = 0; index < std::ssize(world.recipe.closeups); ++index) {
        if (std::ranges::any_of(areas, [&](const Area& area) {
                return overlaps(Enclosure(area), world.recipe.closeups[index], world.radiusKm());
            })) {
            world.recipe = withKeptCloseUp(world, index);
        }
    }
    return patchBytesOf(world.recipe) > kMostKeptBytes ? std::nullopt : std::optional(world.recipe);
} catch (const InputError&) {
    return std::nullopt;
}

} // namespace

std::vector<LatLon> groundShownBy(const PageMap& map, const World& world) {
    const QRectF& area = map.area_pt;
    const std::optional<Vec3> middle = map.projection->pointAt(area.center());
    if (map.is_whole_world || !middle) {
        return {};
    }
    const double spare_rad = kSpareCells * world.ground().grid().spacing();
    const std::array corners{area.topLeft(), area.bottomLeft(), area.bottomRight(),
                             area.topRight()};
    std::vector<LatLon> outline;
    for (int side = 0; side < 4; ++side) {
        for (int step = 0; step < kStepsInSide; ++step) {
            const std::optional<Vec3> point = map.projection->pointAt(
                corners[side] + (corners[(side + 1) % 4] - corners[side]) * step / kStepsInSide);
            if (!point || angleBetween(*middle, *point) > kWidestReachRad) {
                return {};
            }
            const Vec3 outwards = tangentPart(*middle, *point).normalized();
            outline.push_back(
                latLonOf(travel(*middle, outwards, angleBetween(*middle, *point) + spare_rad)));
        }
    }
    return outline;
}

WorldVersion withGroundLocked(const WorldVersion& today, int book_id) {
    const std::shared_ptr<const Book> book = bookWithId(today.authored, book_id);
    if (!book) {
        return today;
    }
    World world = *today.world;
    world.recipe = withPagesKept(world, *book).value_or(world.recipe);
    Authored authored = withBookChanged(today.authored, book_id, [&](Book& locked) {
        locked.locks_ground = true;
        for (const Area& area :
             std::span(world.recipe.kept).subspan(today.world->recipe.kept.size())) {
            locked.kept.push_back(area.id);
        }
    });
    authored.recipe = world.recipe;
    return {std::move(authored), std::make_shared<const World>(std::move(world))};
}

Authored withGroundUnlocked(Authored authored, int book_id) {
    if (const std::shared_ptr<const Book> book = bookWithId(authored, book_id)) {
        for (const int id : book->kept) {
            authored.recipe = withoutKeptArea(std::move(authored.recipe), id);
        }
    }
    return withBookChanged(std::move(authored), book_id, [](Book& book) {
        book.locks_ground = false;
        book.kept.clear();
    });
}

Authored withPlacesLocked(Authored authored, int book_id, bool locked) {
    std::vector<int> ids;
    ids.reserve(authored.places.size());
    for (const Place& place : authored.places) {
        ids.push_back(place.id);
    }
    std::ranges::sort(ids);
    return withBookChanged(std::move(authored), book_id, [&](Book& book) {
        book.locks_places = locked;
        // A new place may get the id of one that was deleted while the book was unlocked.
        std::erase_if(book.places, [&](int id) { return !std::ranges::binary_search(ids, id); });
    });
}

Authored withoutBook(Authored authored, int book_id) {
    authored = withGroundUnlocked(std::move(authored), book_id);
    std::erase_if(authored.books, [&](const auto& book) { return book->id == book_id; });
    return authored;
}

std::shared_ptr<const Book> bookWithId(const Authored& authored, int book_id) {
    const auto found =
        std::ranges::find(authored.books, book_id, [](const auto& book) { return book->id; });
    return found == authored.books.end() ? nullptr : *found;
}

} // namespace craton
