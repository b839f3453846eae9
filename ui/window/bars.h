#pragma once

#include "ui/window/commands.h"

namespace craton {

/// The menus, the search and the chief commands, in one row.
QWidget* makeTopBar(QMenuBar& menus, const Commands& commands, QWidget* search);
/// The mode's tools, labelled, under their headings. It scrolls only in a very low window.
QWidget* makeToolRail(Toolbox& toolbox);

} // namespace craton
