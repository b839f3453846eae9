#pragma once

#include "ui/publish/page_desk.h"

#include <QListWidget>
#include <QPushButton>

namespace craton {

/// The world's pages, and the buttons that export the one in hand.
class PageList : public QWidget {
    Q_OBJECT

public:
    explicit PageList(PageDesk& desk);

    /// Asks where to write the page in hand, and writes it.
    void exportPage();

private:
    void follow();
    void followExport();
    void rename(const QListWidgetItem* item);
    /// Each filter ends in its extension and a bracket.
    void askPath(const QString& title, const QStringList& filters,
                 void (PageDesk::*use)(const QString&));

    PageDesk& desk_;
    QListWidget* list_;
    QPushButton* remove_;
    QPushButton* export_;
    QPushButton* again_;
    QPushButton* set_;
};

} // namespace craton
