#pragma once

#include "ui/publish/page_desk.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QWidget>

namespace craton {

/// Every setting of the page in hand. Each change is one undo step.
class PageSettings : public QWidget {
    Q_OBJECT

public:
    explicit PageSettings(PageDesk& desk);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    using Getter = std::function<QVariant(const MapPage&)>;
    using Setter = std::function<void(MapPage&, const QVariant&)>;
    using Choices = QList<std::pair<QString, QVariant>>;

    QGridLayout& addSection(const QString& title);
    QWidget* addChoice(QGridLayout& fields, const QString& title, const Choices& choices,
                       const Getter& get, const Setter& set);
    template <typename Part>
    QWidget* makeSwitch(const QString& title, Part MapPage::* part, bool Part::* member);
    template <typename Field, typename Number>
    Field* makeNumber(const QString& title, Number PageFormat::* member, Number low, Number high);

    void addMap();
    void addGround(QGridLayout& fields);
    void addPaper();
    void addFurniture();
    void addShown();

    PageDesk& desk_;
    QVBoxLayout* body_;
    /// Each makes one control show the page.
    std::vector<std::function<void(const MapPage&)>> followers_;
};

} // namespace craton
