#pragma once

#include "ui/window/commands.h"

namespace craton {

/// The menus and the chief commands, in one row.
QWidget* makeTopBar(QMenuBar& menus, const Commands& commands);
/// Every tool, labelled, under its group's heading. It scrolls only in a very low window.
QWidget* makeToolRail(const Toolbox& toolbox);

} // namespace craton
