#include "ui/window/shortcuts_dialog.h"

#include "ui/look/parts.h"

namespace craton {
namespace {

/// As many as a small screen has room for.
constexpr int kColumns = 5;

struct Chapter {
    QString title;
    /// What is done, and how.
    QList<std::pair<QString, QString>> rows;
};

QString plainTitle(const QString& menu_text) {
    // Undo and Redo go on to name their step.
    return menu_text.section(':', 0, 0).remove('&').remove(u'…');
}

Chapter chapterOf(const QMenu& menu) {
    Chapter chapter{plainTitle(menu.title()), {}};
    for (const QAction* action : menu.actions()) {
        if (!action->shortcut().isEmpty()) {
            chapter.rows.emplace_back(plainTitle(action->text()),
                                      action->shortcut().toString(QKeySequence::NativeText));
        }
    }
    return chapter;
}

Chapter mouseChapter() {
    return {ShortcutsDialog::tr("Mouse"),
            {{ShortcutsDialog::tr("Turn the globe"), ShortcutsDialog::tr("Drag")},
             {ShortcutsDialog::tr("With any tool"), ShortcutsDialog::tr("Right-drag")},
             {ShortcutsDialog::tr("Or"), ShortcutsDialog::tr("Space-drag")},
             {ShortcutsDialog::tr("Zoom"), ShortcutsDialog::tr("Wheel")}}};
}

QGridLayout* addColumn(QHBoxLayout& columns) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(4);
    grid->setAlignment(Qt::AlignTop);
    columns.addLayout(grid);
    return grid;
}

} // namespace

ShortcutsDialog::ShortcutsDialog(QMenuBar& menus) : QDialog(menus.window()) {
    setWindowTitle(tr("Shortcuts"));
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* body = column(this, 6);
    body->setContentsMargins(28, 18, 28, 20);
    body->setSizeConstraint(QLayout::SetFixedSize);
    body->addWidget(headingLabel(windowTitle()));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(44);
    body->addLayout(columns);

    QList<Chapter> chapters{mouseChapter()};
    for (const QAction* heading : menus.actions()) {
        chapters << chapterOf(*heading->menu());
    }
    qsizetype rows = 0;
    for (const Chapter& chapter : chapters) {
        rows += 1 + chapter.rows.size();
    }
    const qsizetype rows_in_column = rows / kColumns + 2;
    QGridLayout* grid = addColumn(*columns);
    for (const Chapter& chapter : chapters) {
        if (grid->rowCount() >= rows_in_column) {
            grid = addColumn(*columns);
        }
        QLabel* heading = sectionLabel(chapter.title);
        heading->setContentsMargins(0, 10, 0, 2);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 2);
        for (const auto& [deed, keys] : chapter.rows) {
            if (grid->rowCount() > rows_in_column) {
                grid = addColumn(*columns);
            }
            const int row = grid->rowCount();
            QLabel* how = plainLabel(keys);
            how->setForegroundRole(QPalette::Link);
            grid->addWidget(plainLabel(deed), row, 0);
            grid->addWidget(how, row, 1, Qt::AlignRight);
        }
    }
    auto* close = new QPushButton(tr("Close"));
    body->addWidget(close, 0, Qt::AlignRight);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace craton
