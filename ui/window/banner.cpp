#include "ui/window/banner.h"

#include "ui/look/parts.h"

namespace craton {

Banner::Banner() : label_(plainLabel()) {
    label_->setWordWrap(true);
    label_->setMinimumWidth(1);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QToolButton* close = glyphButton(Glyph::Close, tr("Close this message"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 5, 6, 5);
    row->addWidget(label_, 1);
    row->addWidget(close);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    hide();
}

void Banner::showNotice(const QString& text) {
    fillWith(*this, colours::kRaised);
    is_error_ = false;
    label_->setText(text);
    show();
}

void Banner::showError(const QString& text) {
    showNotice(text);
    fillWith(*this, colours::kTrouble);
    is_error_ = true;
}

void Banner::closeError() {
    if (is_error_) {
        hide();
    }
}

} // namespace craton
