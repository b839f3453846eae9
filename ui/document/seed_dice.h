#pragma once

#include <QRandomGenerator>

namespace craton {

/// What `freshSeed` draws from, on the GUI thread. Seeding it makes a sitting repeatable.
QRandomGenerator& seedDice();

} // namespace craton
