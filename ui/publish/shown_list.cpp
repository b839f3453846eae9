#include "ui/publish/shown_list.h"

#include "core/story/wording.h"
#include "ui/look/parts.h"

#include <set>

namespace craton {

ShownList::ShownList(PageDesk& desk) : desk_(desk), search_(new QLineEdit), list_(new QListWidget) {
    search_->setAccessibleName(tr("Find a place"));
    search_->setPlaceholderText(tr("Find a place"));
    dressField(*search_);
    list_->setAccessibleName(tr("Places on this page"));
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setUniformItemSizes(true);
    list_->setFixedHeight(12 * fontMetrics().height());
    QVBoxLayout* body = column(this, 6);
    body->addWidget(noteLabel(tr("Untick a place to keep it for a later book.")));
    body->addWidget(search_);
    body->addWidget(list_);
    connect(&desk, &PageDesk::changed, this, &ShownList::follow);
    connect(search_, &QLineEdit::textChanged, this, &ShownList::filter);
    connect(list_, &QListWidget::itemChanged, this, &ShownList::choose);
}

void ShownList::showEvent(QShowEvent* /*event*/) {
    follow();
}

void ShownList::follow() {
    if (!isVisible()) {
        return;
    }
    const QSignalBlocker quiet(list_);
    if (const std::vector<Place>& places = desk_.studio().document.authored().places;
        places != places_) {
        places_ = places;
        list_->clear();
        for (const Place& place : places) {
            const QString name =
                place.name.empty() ? tr("No name") : QString::fromStdString(place.name);
            auto* item = new QListWidgetItem(
                tr("%1  ·  %2").arg(name, coreText(specOf(kindOf(place)).title)), list_);
            item->setData(Qt::UserRole, place.id);
        }
        list_->sortItems();
        filter();
    }
    const std::vector<int> hidden_ids = desk_.page().shown.hidden;
    const std::set<int> hidden(hidden_ids.begin(), hidden_ids.end());
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        item->setCheckState(hidden.contains(item->data(Qt::UserRole).toInt()) ? Qt::Unchecked
                                                                              : Qt::Checked);
    }
    search_->setEnabled(list_->count() > 0);
}

void ShownList::filter() {
    for (int row = 0; row < list_->count(); ++row) {
        list_->setRowHidden(row, !list_->item(row)->text().contains(search_->text().trimmed(),
                                                                    Qt::CaseInsensitive));
    }
}

void ShownList::choose(const QListWidgetItem* item) {
    const int id = item->data(Qt::UserRole).toInt();
    const bool shown = item->checkState() == Qt::Checked;
    desk_.edit(shown ? tr("Show a place on a page") : tr("Hide a place from a page"),
               [&](MapPage& page) {
                   std::erase(page.shown.hidden, id);
                   if (!shown) {
                       page.shown.hidden.push_back(id);
                   }
               });
}

} // namespace craton
