#pragma once

#include "ui/document/worker.h"
#include "ui/panels/card.h"
#include "ui/panels/climate_chart.h"
#include "ui/tools/place_pin.h"

namespace craton {

/// Such as "Savanna, 420 m".
QString describeGround(const World& world, const Vec3& point);

class CauseList;

/// Why the selected place is there, and what it is like. It shows itself while there is one.
class PlaceCard : public Card {
    Q_OBJECT

public:
    PlaceCard(Workbench& bench, PlacePin& pin);

private:
    struct Account;

    void addFold(const char* name, const QString& title, QWidget* part);
    QWidget* makeLikeness();
    void refresh();
    void present(const Account& account);

    Workbench& bench_;
    PlacePin& pin_;
    QLabel* where_;
    CauseList* causes_;
    QComboBox* month_;
    QLabel* class_;
    ClimateChart* chart_;
    QVBoxLayout* remarks_;
    std::shared_ptr<const Account> shown_;
    Worker worker_;
};

} // namespace craton
