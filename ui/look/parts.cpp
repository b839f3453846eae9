#include "ui/look/parts.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace craton {
namespace {

class UndoKeysFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

} // namespace

QFont scaledFont(double scale) {
    QFont font = QApplication::font();
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    return font;
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    QFont font = scaledFont(scale);
    font.setFamilies({"EB Garamond 12", "Georgia", "serif"});
    label->setFont(font);
    return label;
}

QLabel* noteLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setFont(scaledFont(0.92));
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setWordWrap(true);
    return label;
}

QLabel* sectionLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = scaledFont(0.82);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.2);
    label->setFont(font);
    label->setForegroundRole(QPalette::Link);
    return label;
}

QWidget* rule(Qt::Orientation orientation) {
    auto* line = new QWidget;
    fillWith(*line, colours::kRaised);
    if (orientation == Qt::Horizontal) {
        line->setFixedHeight(1);
    } else {
        line->setFixedWidth(1);
    }
    return line;
}

QToolButton* glyphButton(Glyph glyph, const QString& name) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(iconOf(glyph, colours::kMuted));
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QToolButton* actionButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

QPushButton* leadingButton(const QString& text) {
    auto* button = new QPushButton(text);
    QPalette palette = button->palette();
    for (const auto group : {QPalette::Active, QPalette::Inactive}) {
        palette.setColor(group, QPalette::Button, colours::kAccent);
        palette.setColor(group, QPalette::ButtonText, colours::kField);
    }
    button->setPalette(palette);
    return button;
}

QComboBox* chooser(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    box->setMaxVisibleItems(24);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->view()->viewport()->setBackgroundRole(QPalette::Button);
    return box;
}

void dressField(QWidget& field) {
    auto* text = qobject_cast<QLineEdit*>(&field);
    (text ? text : field.findChild<QLineEdit*>())->setTextMargins(4, 0, 4, 0);
    field.installEventFilter(new UndoKeysFilter(&field));
}

QGridLayout* form(QWidget* parent) {
    auto* layout = new QGridLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setHorizontalSpacing(14);
    layout->setVerticalSpacing(6);
    layout->setColumnStretch(1, 1);
    return layout;
}

void addField(QGridLayout& form, const QString& title, QWidget* field) {
    const int row = form.count() / 2;
    form.addWidget(plainLabel(title), row, 0);
    form.addWidget(field, row, 1);
}

QVBoxLayout* column(QWidget* parent, int spacing_px) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing_px);
    return layout;
}

void fillWith(QWidget& widget, const QColor& colour) {
    QPalette palette = widget.palette();
    palette.setColor(QPalette::Window, colour);
    widget.setPalette(palette);
    widget.setAutoFillBackground(true);
}

QString tipOf(const QString& text) {
    return "<qt>" + text.toHtmlEscaped() + "</qt>";
}

} // namespace craton
