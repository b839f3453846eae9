#include "core/atlas/names/name_layers.h"

#include <QCoreApplication>

namespace craton {
namespace {

NameLook usualLookOf(std::string_view style) {
    if (style == "ink") {
        return {};
    }
    if (style == "parchment") {
        return {.sites = QColor(46, 31, 20),
                .lands = QColor(104, 40, 26),
                .waters = QColor(33, 68, 88),
                .roads = QColor(112, 62, 34),
                .borders = QColor(104, 40, 26),
                .paper = QColor(240, 227, 196),
                .tints_realms = true};
    }
    if (style == "satellite") {
        return {.sites = QColor(255, 255, 255),
                .lands = QColor(255, 240, 204),
                .waters = QColor(200, 228, 255),
                .roads = QColor(255, 226, 150),
                .borders = QColor(255, 255, 255),
                .paper = QColor(24, 28, 32),
                .halo = QColor(8, 14, 22, 140),
                .draws_mountains = false};
    }
    return {.sites = QColor(26, 22, 20),
            .lands = QColor(62, 32, 20),
            .waters = QColor(16, 62, 118),
            .on_sea = QColor(238, 246, 255),
            .roads = QColor(128, 44, 24),
            .borders = QColor(70, 30, 50),
            .halo = QColor(255, 252, 240, 185),
            .tints_realms = true,
            .draws_mountains = false};
}

} // namespace

NameLook nameLookOf(std::string_view style, const Marks& marks) {
    NameLook look = usualLookOf(style);
    const auto changes = marks.styles.find(std::string(style));
    if (changes == marks.styles.end() || !look.draws_mountains) {
        return look;
    }
    for (const auto& [tint, rgb] : changes->second.colours) {
        if (tint == MapTint::Ink) {
            look.sites = look.lands = look.waters = look.roads = look.borders = QColor(rgb);
        } else if (tint == MapTint::Water) {
            look.waters = QColor(rgb);
        } else if (tint == MapTint::Paper) {
            look.paper = QColor(rgb);
        }
    }
    return look;
}

QString reasonText(UnplacedName::Why why) {
    switch (why) {
    case UnplacedName::Why::Covered:
        return QCoreApplication::translate("Names", "its mark is covered");
    case UnplacedName::Why::NotFound:
        return QCoreApplication::translate("Names", "not found on the ground");
    default:
        return QCoreApplication::translate("Names", "no room");
    }
}

} // namespace craton
