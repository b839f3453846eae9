#pragma once

#include "core/story/lore/wish.h"
#include "ui/document/document.h"
#include "ui/document/worker.h"
#include "ui/look/parts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QTimer>

namespace craton {

/// A wish in the author's words, over the conditions that it was taken to mean. Those can also be
/// ticked by hand.
class WishBox : public QWidget {
    Q_OBJECT

public:
    explicit WishBox(const Document& document);

    const lore::PlaceWish& wish() const { return wish_; }
    void clear();

Q_SIGNALS:
    void changed();

private:
    QWidget* makeTraitList();
    void read();
    void setWanted(const lore::Condition& condition, bool is_wanted);
    void showWish();

    const Document& document_;
    lore::PlaceWish wish_;
    QLineEdit* words_;
    QVBoxLayout* understood_;
    QLabel* unknown_;
    std::vector<std::pair<const lore::Trait*, QCheckBox*>> ticks_;
    QTimer pause_;
    Worker reader_;
};

} // namespace craton
