#pragma once

#include "ui/look/icons.h"
#include "ui/window/file_prompts.h"

#include <QMenuBar>

namespace craton {

/// Every action of the window, with the menus that list them and the bars that show the chief ones.
class Commands : public QObject {
    Q_OBJECT

public:
    /// `play` joins the View menu.
    Commands(QMenuBar& menus, Studio& studio, FilePrompts& prompts, QAction* play);

    QWidget* makeTopBar() const;
    QWidget* makeToolRail() const;

    /// Checked while the view is the globe; the flat map's action is checked otherwise.
    QAction* globe() const { return globe_; }
    QAction* map() const { return map_; }
    QAction* exportMap() const { return export_; }
    QAction* compare() const { return compare_; }

private:
    struct Entry {
        const char* name;
        QString title;
        QKeySequence key{};
        std::optional<Glyph> glyph{};
        /// Beside the icon in the top bar.
        QString label{};
        QString tip{};
    };

    static QAction* add(QMenu& menu, const Entry& entry);
    void fillFileMenu(QMenu& menu, FilePrompts& prompts);
    void fillEditMenu(QMenu& menu);
    void fillViewMenu(QMenu& menu, QAction* play);
    void fillShowMenu(QMenu& menu);
    /// A checkable action that sets a member of the theme to `on`, or back to its default.
    template <typename T>
    QAction* addThemeSwitch(QMenu& menu, const Entry& entry, T Theme::* member, T on);

    Studio& studio_;
    QAction* export_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* globe_ = nullptr;
    QAction* map_ = nullptr;
    QAction* compare_ = nullptr;
    QList<QAction*> overlays_;
};

} // namespace craton
