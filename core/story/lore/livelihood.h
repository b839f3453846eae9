#pragma once

#include "core/story/lore/geology.h"
#include "core/story/lore/locality.h"

// What people could live on at a place, and what they would fear. These are rules of thumb, laid
// over the simulated climate and geology.
namespace craton::lore {

struct Harvest {
    /// What the rain alone will grow, and what needs water from the river or the lake.
    QStringList crops;
    QStringList watered_crops;
    /// Warm and moist enough for something to grow.
    MonthSet growing = 0;
};

Harvest harvestAt(const Locality& here);
/// The same crops, counted and not named.
int cropCount(const Locality& here);

struct Minerals {
    QStringList stone;
    QStringList ores;
};

/// With no geology, it has only what the climate and the rivers leave.
Minerals mineralsAt(const Locality& here, const Geology* geology);

struct Hazard {
    /// Such as "avalanches".
    QString name;
    MonthSet months = kAllYear;
};

std::vector<Hazard> hazardsAt(const Locality& here, const Geology* geology);

} // namespace craton::lore
