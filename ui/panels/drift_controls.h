#pragma once

#include "ui/document/drift_watch.h"

#include <QWidget>

namespace craton {

/// Offers to watch the drift, and to discard an adopted moment. It shows itself while the method
/// is `drift`.
class DriftOffer : public QWidget {
    Q_OBJECT

public:
    DriftOffer(Document& document, DriftWatch& watch);
};

/// Stands in for the timeline while the author watches the drift.
class DriftBar : public QWidget {
    Q_OBJECT

public:
    explicit DriftBar(DriftWatch& watch);
};

} // namespace craton
