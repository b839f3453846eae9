#pragma once

#include "core/story/shelf/place_index.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"

#include <QAbstractListModel>

namespace craton {

/// The document's places that answer a query, the best first. It searches off the GUI thread, and
/// only while it is awake.
class PlaceSearch : public QAbstractListModel {
    Q_OBJECT

public:
    PlaceSearch(const Document& document, QObject* parent);

    void setQuery(const QString& query);
    void setAwake(bool awake);
    /// Whether the rows still answer an earlier query.
    bool isBusy() const { return worker_.isBusy(); }

    /// Null if there is no such row.
    const PlaceIndex::Entry* entryAt(int row) const;
    /// -1 if it is not among them.
    int rowOf(int place_id) const;

    int rowCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& row, int role) const override;

Q_SIGNALS:
    /// The rows answer the latest query.
    void answered();

private:
    using Places = std::shared_ptr<const std::vector<Place>>;
    struct Answer {
        Places places;
        std::shared_ptr<const PlaceIndex> index;
        std::vector<int> rows;
    };

    void followDocument();
    void search();

    const Document& document_;
    bool is_awake_ = false;
    QString query_;
    Places places_;
    Answer answer_;
    Worker worker_;
};

} // namespace craton
