#include "ui/look/appearance.h"

#include "ui/look/colours.h"

#include <QApplication>
#include <QToolTip>
#include <QWidget>

namespace craton {
namespace {

using namespace colours;

Appearance chosen = Appearance::System;

/// Qt 6.4 tells the desktop's preference only through the palette that it would use.
bool systemIsDark() {
    QApplication::setPalette(QPalette());
    const QPalette system = QApplication::palette();
    return system.window().color().lightness() < system.windowText().color().lightness();
}

QPalette studioPalette() {
    QPalette palette(kRaised, kPanel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, kText);
        palette.setColor(QPalette::Disabled, role, kFaint);
    }
    palette.setColor(QPalette::Base, kField);
    palette.setColor(QPalette::AlternateBase, kCard);
    palette.setColor(QPalette::ToolTipBase, isDark() ? kRaised : kField);
    palette.setColor(QPalette::PlaceholderText, kMuted);
    palette.setColor(QPalette::Disabled, QPalette::PlaceholderText, kFaint);
    palette.setColor(QPalette::Highlight, isDark() ? kAccent.darker(210) : kGold.lighter(122));
    palette.setColor(QPalette::Link, kAccent);
    palette.setColor(QPalette::Disabled, QPalette::Button, kCard);
    // For `fillWith`, in roles that the style has no other use for.
    palette.setColor(QPalette::Mid, kLine);
    palette.setColor(QPalette::Midlight, kRaised);
    palette.setColor(QPalette::LinkVisited, kTrouble);
    return palette;
}

} // namespace

void setAppearance(Appearance appearance) {
    chosen = appearance;
    useDark(appearance == Appearance::System ? systemIsDark() : appearance == Appearance::Dark);
    QApplication::setPalette(studioPalette());
    QToolTip::setPalette(studioPalette());
    for (QWidget* widget : QApplication::allWidgets()) {
        widget->update();
    }
}

Appearance appearance() {
    return chosen;
}

} // namespace craton
