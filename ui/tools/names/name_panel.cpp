#include "ui/tools/names/name_panel.h"

#include "ui/tools/names/name_markers.h"
#include "ui/tools/tool_card.h"
#include "ui/tools/toolbox.h"

#include <QAbstractListModel>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QLineEdit>
#include <QListView>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace craton {
namespace {

constexpr int kRowPx = 24;
constexpr int kMostRows = 9;
/// A site is visited at no less than this zoom, at which a kingdom fills the view.
constexpr double kVisitingZoom = 5;

/// Without case or accents, so that "ys" finds "Ÿs".
QString folded(const QString& text) {
    QString bare = text.normalized(QString::NormalizationForm_KD);
    return bare.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; })
        .toCaseFolded();
}

class NameList : public QAbstractListModel {
public:
    struct Row {
        int id;
        QString name;
        QString kind;
        QString key;

        bool operator==(const Row&) const = default;
    };

    using QAbstractListModel::QAbstractListModel;

    const std::vector<Row>& rows() const { return rows_; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const Row& row = rows_.at(index.row());
        if (role == Qt::DisplayRole) {
            return row.name;
        }
        return role == Qt::AccessibleDescriptionRole ? row.kind : QVariant();
    }

    /// Those whose name or kind holds the text, in the order of their names.
    void show(const std::vector<Place>& places, const QString& sought) {
        const QString wanted = folded(sought.trimmed());
        std::vector<Row> rows;
        for (const Place& place : places) {
            const QString name = QString::fromStdString(place.name);
            Row row{place.id,
                    name.isEmpty() ? QCoreApplication::translate("craton::NamePanel", "(no name)")
                                   : name,
                    titleOf(kindOf(place)), folded(name)};
            if (row.key.contains(wanted) || row.kind.startsWith(wanted, Qt::CaseInsensitive)) {
                rows.push_back(std::move(row));
            }
        }
        std::ranges::stable_sort(
            rows, {}, [](const Row& row) { return std::pair(row.key.isEmpty(), row.key); });
        if (rows != rows_) {
            beginResetModel();
            rows_ = std::move(rows);
            endResetModel();
        }
    }

private:
    std::vector<Row> rows_;
};

class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*row*/) const override {
        return {0, kRowPx};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& row) const override {
        const bool is_selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (is_selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(Qt::NoPen);
            painter->setBrush(is_selected ? colours::faded(colours::kAccent, 0.15)
                                          : colours::kRaised);
            painter->drawRoundedRect(option.rect, 5, 5);
        }
        const QRect words = option.rect.adjusted(8, 0, -8, 0);
        const QString kind = row.data(Qt::AccessibleDescriptionRole).toString();
        const int room_px = words.width() - option.fontMetrics.horizontalAdvance(kind) - 10;
        painter->setPen(colours::kMuted);
        painter->drawText(words, Qt::AlignVCenter | Qt::AlignRight, kind);
        painter->setPen(is_selected ? colours::kAccent : colours::kText);
        painter->drawText(
            words, Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute | Qt::TextSingleLine,
            option.fontMetrics.elidedText(row.data().toString(), Qt::ElideRight, room_px));
        painter->restore();
    }
};

class NamePanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(craton::NamePanel)

public:
    explicit NamePanel(Toolbox& toolbox)
        : toolbox_(toolbox), markers_(toolbox.selectable<NameMarkers>()), rows_(column(this, 8)),
          search_(new QLineEdit), list_(new NameList(this)), view_(new QListView),
          note_(noteLabel()) {
        rows_->addWidget(headingLabel(tr("Names")));
        addList();
        rows_->addSpacing(8);
        rows_->addWidget(sectionLabel(tr("Lettering")));
        QGridLayout* fonts = form(new QWidget);
        rows_->addWidget(fonts->parentWidget());
        addFont(*fonts, "sites font", tr("Towns"), &NameType::sites_font);
        addFont(*fonts, "lands font", tr("Lands"), &NameType::lands_font);
        addFont(*fonts, "waters font", tr("Waters"), &NameType::waters_font);
        addSettings();
        connect(&toolbox.document(), &Document::authoredChanged, this, [this] { follow(); });
        connect(&markers_, &NameMarkers::currentChanged, this, [this] { followCurrent(); });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { follow(); }

private:
    const NameType& type() const { return toolbox_.document().authored().name_type; }

    void changeType(bool is_final, const std::function<void(NameType&)>& alter) {
        Authored authored = toolbox_.document().committed();
        alter(authored.name_type);
        if (is_final) {
            toolbox_.document().editAuthored(tr("Change the lettering"), std::move(authored));
        } else {
            toolbox_.document().previewAuthored(std::move(authored));
        }
    }

    void addList() {
        search_->setObjectName("find a name");
        search_->setAccessibleName(tr("Find a name"));
        search_->setPlaceholderText(tr("Find a name, or a kind"));
        search_->setClearButtonEnabled(true);
        search_->findChild<QToolButton*>()->setAccessibleName(tr("Clear"));
        dressField(*search_);
        view_->setObjectName("names");
        view_->setAccessibleName(tr("Names"));
        view_->setModel(list_);
        view_->setUniformItemSizes(true);
        view_->setItemDelegate(new NameDelegate(view_));
        view_->setFrameShape(QFrame::NoFrame);
        view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        view_->viewport()->setAutoFillBackground(false);
        view_->viewport()->setAttribute(Qt::WA_Hover);
        for (QWidget* row : std::array<QWidget*, 3>{search_, view_, note_}) {
            rows_->addWidget(row);
        }
        connect(search_, &QLineEdit::textChanged, this, [this] { follow(); });
        connect(search_, &QLineEdit::returnPressed, this, [this] { visit(0); });
        for (const auto signal : {&QListView::clicked, &QListView::activated}) {
            connect(view_, signal, this, [this](const QModelIndex& row) { visit(row.row()); });
        }
    }

    void addFont(QGridLayout& fonts, const char* name, const QString& title,
                 std::string NameType::* member) {
        QComboBox* families = chooser(title);
        families->setObjectName(name);
        addField(fonts, title, families);
        followers_.emplace_back([this, families, member] {
            if (families->count() == 0) {
                families->addItem(tr("EB Garamond, the usual"), QString());
                for (const QString& family : QFontDatabase::families()) {
                    if (!QFontDatabase::isPrivateFamily(family) &&
                        QFontDatabase::isSmoothlyScalable(family)) {
                        families->addItem(family, family);
                    }
                }
            }
            const QString chosen = QString::fromStdString(type().*member);
            if (families->findData(chosen) < 0) {
                families->addItem(tr("%1, which is not installed").arg(chosen), chosen);
            }
            families->setCurrentIndex(families->findData(chosen));
        });
        connect(families, &QComboBox::activated, this, [this, families, member](int index) {
            changeType(true, [&](NameType& changed) {
                changed.*member = families->itemData(index).toString().toStdString();
            });
        });
    }

    void addSettings() {
        auto* size = new SettingRow({.name = "lettering size",
                                     .title = tr("Size of all names"),
                                     .unit = tr("%"),
                                     .type = ParameterType::Integer,
                                     .low = 100 * kSmallestLabelScale,
                                     .high = 100 * kLargestLabelScale,
                                     .fallback = 100.0});
        auto* capitals =
            new SettingRow(switchSetting("capitals", tr("Capitals for the greatest names")));
        rows_->addWidget(size);
        rows_->addWidget(capitals);
        followers_.emplace_back([this, size, capitals] {
            size->showValue(std::round(100 * type().scale));
            capitals->showValue(type().capitals);
        });
        for (const bool is_final : {false, true}) {
            connect(size, is_final ? &SettingRow::chosen : &SettingRow::previewed, this,
                    [this, is_final](const ParameterValue& percent) {
                        changeType(is_final, [&](NameType& changed) {
                            changed.scale = std::get<double>(percent) / 100;
                        });
                    });
        }
        connect(capitals, &SettingRow::chosen, this, [this](const ParameterValue& is_on) {
            changeType(true, [&](NameType& changed) { changed.capitals = std::get<bool>(is_on); });
        });
    }

    void follow() {
        if (!isVisible()) {
            return;
        }
        const std::vector<Place>& places = toolbox_.document().authored().places;
        list_->show(places, search_->text());
        const int rows = list_->rowCount({});
        view_->setFixedHeight(std::min(rows, kMostRows) * kRowPx);
        view_->setVisible(rows > 0);
        search_->setVisible(!places.empty());
        note_->setText(
            places.empty()
                ? tr("Nothing has a name yet. Pick a tool on the left, and click the world.")
                : tr("No name has those letters."));
        note_->setVisible(rows == 0);
        followCurrent();
        for (const auto& follower : followers_) {
            follower();
        }
    }

    void followCurrent() {
        const Place* place = markers_.current();
        const auto row =
            std::ranges::find(list_->rows(), place ? place->id : -1, &NameList::Row::id);
        view_->selectionModel()->setCurrentIndex(
            list_->index(static_cast<int>(row - list_->rows().begin())),
            QItemSelectionModel::ClearAndSelect);
    }

    /// Selects it, and flies there.
    void visit(int row) {
        if (row >= list_->rowCount({})) {
            return;
        }
        const int id = list_->rows().at(row).id;
        toolbox_.pickUpSelect();
        markers_.selectId(id);
        if (const Place* place = markers_.current()) {
            Viewpoint viewpoint = toolbox_.camera().viewpoint();
            viewpoint.centre = viewpoint.turn.latLonOnMap(pointAt(place->at));
            viewpoint.zoom =
                std::max(viewpoint.zoom, formOf(*place) == PlaceForm::Site ? kVisitingZoom : 1);
            toolbox_.camera().flyTo(viewpoint);
        }
    }

    Toolbox& toolbox_;
    NameMarkers& markers_;
    QVBoxLayout* rows_;
    QLineEdit* search_;
    NameList* list_;
    QListView* view_;
    QLabel* note_;
    std::vector<std::function<void()>> followers_;
};

} // namespace

QWidget* makeNamePanel(Toolbox& toolbox) {
    return new NamePanel(toolbox);
}

} // namespace craton
