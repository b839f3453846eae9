#include "ui/story/facts/statement_row.h"

#include "ui/look/parts.h"

namespace craton {
namespace {

constexpr double kMarkPx = 8;
constexpr int kMarginPx = 6;
constexpr int kIndentPx = 30;

} // namespace

Standing standingOf(const Verdict* verdict) {
    if (!verdict) {
        return Standing::Unknown;
    }
    if (verdict->holds) {
        return Standing::Holds;
    }
    return verdict->is_excused ? Standing::Excused : Standing::Broken;
}

QColor colourOf(Standing standing) {
    const std::array shades{colours::kFaint,  colours::kGrowth, colours::kWarmth, colours::kWater,
                            colours::kWarmth, colours::kMuted,  colours::kAccent};
    return shades.at(static_cast<std::size_t>(standing));
}

void drawStanding(QPainter& painter, QPointF at, Standing standing, const QColor& colour,
                  const QColor& ink) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(at);
    const bool is_hollow = standing == Standing::Unknown || standing == Standing::Offered ||
                           standing == Standing::Chosen;
    painter.setPen(is_hollow ? QPen(colour, 1.4) : QPen(Qt::NoPen));
    painter.setBrush(is_hollow ? QBrush() : QBrush(colour));
    painter.drawEllipse(QPointF(), is_hollow ? kMarkPx - 1 : kMarkPx,
                        is_hollow ? kMarkPx - 1 : kMarkPx);
    painter.setPen(QPen(ink, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (standing == Standing::Holds) {
        painter.drawPolyline(QPolygonF{{-3.6, 0.3}, {-1, 2.9}, {3.7, -2.7}});
    } else if (standing == Standing::Broken) {
        painter.drawLines(QList<QLineF>{{-2.8, -2.8, 2.8, 2.8}, {-2.8, 2.8, 2.8, -2.8}});
    } else if (standing == Standing::Flagged) {
        painter.drawLines(QList<QLineF>{{0, -4, 0, 0.6}, {0, 3.8, 0, 3.9}});
    } else if (standing == Standing::Excused) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF{{0, -5.5},
                                      {1.4, -1.4},
                                      {5.5, 0},
                                      {1.4, 1.4},
                                      {0, 5.5},
                                      {-1.4, 1.4},
                                      {-5.5, 0},
                                      {-1.4, -1.4}});
    } else if (standing == Standing::Chosen) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(QPointF(), 3.8, 3.8);
    }
    painter.restore();
}

StatementRow::StatementRow() : sentence_(plainLabel()), remark_(noteLabel()) {
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    sentence_->setWordWrap(true);
    QVBoxLayout* lines = column(this, 2);
    lines->setContentsMargins(kIndentPx, kMarginPx, kMarginPx, kMarginPx);
    for (QLabel* label : {sentence_, remark_}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        // One long word must not widen the panel.
        label->setMinimumWidth(1);
        lines->addWidget(label);
    }
    sentence_->setForegroundRole(QPalette::WindowText);
}

void StatementRow::say(Standing standing, const QString& sentence, const QString& remark) {
    const std::array states{
        tr("Not checked yet."), tr("It holds."), tr("It is broken."), tr("Because you say so."),
        tr("Flagged."),         QString(),       tr("Chosen.")};
    const QString& state = states.at(static_cast<std::size_t>(standing));
    standing_ = standing;
    sentence_->setText(sentence);
    remark_->setText(remark);
    remark_->setVisible(!remark.isEmpty());
    setAccessibleName(sentence);
    setAccessibleDescription((state + ' ' + remark).trimmed());
    setToolTip(state.isEmpty() ? QString() : tipOf(state));
    update();
}

void StatementRow::setLit(bool is_lit) {
    is_lit_ = is_lit;
    update();
}

void StatementRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (is_lit_ || underMouse() || hasFocus()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(colours::kAccent) : QPen(Qt::NoPen));
        painter.setBrush(is_lit_ ? colours::faded(colours::kAccent, 0.13) : colours::kRaised);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }
    drawStanding(painter, {kIndentPx / 2.0, kMarginPx + fontMetrics().height() / 2.0}, standing_,
                 colourOf(standing_), colours::kPanel);
}

} // namespace craton
