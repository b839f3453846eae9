#pragma once

#include "core/model/names.h"
#include "core/pipeline/world.h"

#include <QString>

namespace craton::lore {

/// The realm whose border holds a point; of several, the smallest. Null if there is none.
const Place* realmAt(std::span<const Place> places, const Vec3& point);
bool borderHolds(const Place& realm, const Vec3& point);

/// Looks up what the author calls things. Each answer is fit for the middle of a sentence, and is
/// empty where there is no name. The places must outlive it.
class KnownNames {
public:
    /// It never gives the name of the place whose id is `silent`.
    KnownNames(std::shared_ptr<const World> world, std::span<const Place> places,
               std::optional<int> silent = {})
        : world_(std::move(world)), places_(places), silent_(silent) {}

    /// The feature of that kind that covers a point. Not for rivers.
    QString at(PlaceKind kind, const Vec3& point) const;
    /// `river` is an index into `World::rivers`.
    QString ofRiver(int river) const;
    QString ofRealm(const Vec3& point) const;
    /// Such as "the plate that carries Harrowmark", by the greatest name near a point.
    QString ofPlate(Label plate, const Vec3& near) const;

    /// The named places of a kind within reach, the nearest first.
    std::vector<const Place*> nearest(PlaceKind kind, const Vec3& point, double reach_rad,
                                      std::size_t most) const;

private:
    bool isNamed(const Place& place) const;

    std::shared_ptr<const World> world_;
    std::span<const Place> places_;
    std::optional<int> silent_;
};

} // namespace craton::lore
