#pragma once

#include "ui/publish/page_desk.h"

#include <QLineEdit>
#include <QListWidget>

namespace craton {

/// Every place, with a tick for those that the page in hand shows.
class ShownList : public QWidget {
    Q_OBJECT

public:
    explicit ShownList(PageDesk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    void filter();
    void choose(const QListWidgetItem* item);

    PageDesk& desk_;
    QLineEdit* search_;
    QListWidget* list_;
    /// What the list was made from.
    std::vector<Place> places_;
};

} // namespace craton
