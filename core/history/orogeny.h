#pragma once

#include "core/history/history.h"
#include "core/sphere/random.h"

namespace craton {

/// The thickening left after `building_myr` of convergence and then `resting_myr` without. It
/// solves dT/dt = c v - T / tau, where wear takes longer as the range gets lower.
double thickeningAfter(double closing_mm_per_yr, double building_myr, double resting_myr);

/// The borders between provinces inside a continent and a plate, each with the date of the
/// collision that closed it.
std::vector<Suture> findSutures(Key key, const Plates& plates, const History& history);

/// Fills `thickening_km` and `active_thickening_km`. A belt is lopsided: it rises steeply from the
/// sinking side, and widens into a plateau where much has converged. Cratons turn it aside.
void thickenCrust(Key key, const Plates& plates, History& history);

} // namespace craton
