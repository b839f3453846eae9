#pragma once

#include <QDialog>
#include <QMenuBar>

namespace craton {

/// Every key, read from the menus, and what the mouse does.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(QMenuBar& menus);
};

} // namespace craton
