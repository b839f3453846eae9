#pragma once

#include "ui/document/lens.h"
#include "ui/document/worker.h"
#include "ui/panels/card.h"
#include "ui/panels/climate_chart.h"
#include "ui/tools/place_pin.h"

namespace craton {

/// Such as "Savanna, 420 m".
QString describeGround(const World& world, const Vec3& point);

/// What the selected place is like through the year, and why. It shows itself while there is one.
class PlaceCard : public Card {
    Q_OBJECT

public:
    PlaceCard(const Document& document, PlacePin& markers, const Lens& lens);

private:
    struct Account;

    void refresh();
    void present(const Account& account);

    const Document& document_;
    const PlacePin& markers_;
    QLabel* where_;
    QLabel* class_;
    ClimateChart* chart_;
    QLabel* year_;
    QLabel* reason_;
    Worker worker_;
};

} // namespace craton
