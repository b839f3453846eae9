#include "ui/story/shelf/place_search.h"

namespace craton {

PlaceSearch::PlaceSearch(const Document& document, QObject* parent)
    : QAbstractListModel(parent), document_(document) {
    connect(&document, &Document::fileChanged, this, &PlaceSearch::followDocument);
    connect(&worker_, &Worker::idle, this, &PlaceSearch::answered);
}

void PlaceSearch::setQuery(const QString& query) {
    query_ = query;
    search();
}

void PlaceSearch::setAwake(bool awake) {
    is_awake_ = awake;
    followDocument();
}

void PlaceSearch::followDocument() {
    const std::vector<Place>& places = document_.committed().places;
    if (is_awake_ && (!places_ || *places_ != places)) {
        places_ = std::make_shared<const std::vector<Place>>(places);
        search();
    }
}

void PlaceSearch::search() {
    if (!places_) {
        return;
    }
    worker_.run(
        [places = places_, query = query_,
         known = answer_.places == places_ ? answer_.index : nullptr] {
            const auto made = known ? known : std::make_shared<const PlaceIndex>(*places);
            return Answer{places, made, made->find(query)};
        },
        [this](const Answer& answer) {
            if (answer.rows == answer_.rows && !answer.rows.empty()) {
                // The view then keeps its place.
                answer_ = answer;
                Q_EMIT dataChanged(index(0), index(rowCount({}) - 1));
                return;
            }
            beginResetModel();
            answer_ = answer;
            endResetModel();
        });
}

const PlaceIndex::Entry* PlaceSearch::entryAt(int row) const {
    return row >= 0 && row < rowCount({}) ? &answer_.index->entries()[answer_.rows[row]] : nullptr;
}

int PlaceSearch::rowOf(int place_id) const {
    for (int row = 0; row < rowCount({}); ++row) {
        if (entryAt(row)->id == place_id) {
            return row;
        }
    }
    return -1;
}

int PlaceSearch::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(answer_.rows.size());
}

QVariant PlaceSearch::data(const QModelIndex& row, int role) const {
    const PlaceIndex::Entry* const entry = entryAt(row.row());
    if (entry && (role == Qt::DisplayRole || role == Qt::EditRole)) {
        return entry->name.isEmpty() ? tr("(no name)") : entry->name;
    }
    return entry && role == Qt::AccessibleDescriptionRole ? entry->about() : QVariant();
}

} // namespace craton
