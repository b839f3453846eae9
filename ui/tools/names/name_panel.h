#pragma once

#include <QWidget>

namespace craton {

class Toolbox;

/// The side panel of Name: a searchable list of every place, and the choice of type.
QWidget* makeNamePanel(Toolbox& toolbox);

} // namespace craton
