#include "core/io/exports/pdf_writer.h"

#include "core/io/exports/path_text.h"
#include "core/io/exports/pdf_type.h"
#include "core/io/exports/sheet_picture.h"

#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

namespace craton {
namespace {

using Object = QPDFObjectHandle;

std::string numbers(std::initializer_list<double> values, int decimals = 3) {
    std::string text;
    for (const double value : values) {
        text.append(decimalText(value, decimals)).append(" ");
    }
    return text;
}

/// The layers from the bottom up to the last that has a wash, while none has a line or a letter.
/// As one opaque picture they need no transparency, which printers refuse.
std::size_t groundLayersOf(const Sheet& sheet) {
    std::size_t count = 0;
    for (std::size_t index = 0; index < sheet.layers.size(); ++index) {
        for (const SheetItem& item : sheet.layers[index].items) {
            const auto* shape = std::get_if<Shape>(&item);
            if (std::holds_alternative<Wash>(item)) {
                count = index + 1;
            } else if (!shape || shape->line.isValid()) {
                return std::min(count, index);
            }
        }
    }
    return count;
}

/// One page's operators, in the sheet's coordinates.
class PdfPage {
public:
    PdfPage(PdfType& type, const Leaf& leaf, double dpi)
        : type_(type), leaf_(leaf), dpi_(dpi), resources_(Object::newDictionary()) {
        Object shared = type.resources();
        for (const char* kind : {"/Font", "/XObject", "/ExtGState"}) {
            resources_.replaceKey(kind, shared.getKey(kind).shallowCopy());
        }
        text_ =
            numbers({1, 0, 0, -1, -leaf.paper_pt.left(), leaf.paper_pt.bottom()}) + "cm 1 J 1 j\n";
    }

    void add(const SheetLayer& layer) {
        text_ += "q\n";
        state_ = {};
        if (!layer.clip.isEmpty()) {
            text_ += pathText(layer.clip, PathSyntax::Pdf);
            text_ += layer.clip.fillRule() == Qt::OddEvenFill ? "W* n\n" : "W n\n";
        }
        for (const SheetItem& item : layer.items) {
            checkCancelled();
            std::visit([this](const auto& held) { draw(held); }, item);
        }
        text_ += "Q\n";
    }

    Object finish() {
        const auto box = [&](const QRectF& rect) {
            const QRectF on_page = rect.translated(-leaf_.paper_pt.bottomLeft());
            return Object::parse(
                "[" +
                numbers({on_page.left(), -on_page.bottom(), on_page.right(), -on_page.top()}) +
                "]");
        };
        return type_.document().makeIndirectObject(
            Object::newDictionary({{"/Type", Object::newName("/Page")},
                                   {"/MediaBox", box(leaf_.paper_pt)},
                                   {"/BleedBox", box(leaf_.paper_pt)},
                                   {"/TrimBox", box(leaf_.trim_pt)},
                                   {"/Resources", resources_},
                                   {"/Contents", Object::newStream(&type_.document(), text_)}}));
    }

private:
    /// The operators that last set each.
    struct State {
        std::string fill;
        std::string line;
        std::string width;
        std::string dashes = "[] 0 d\n";
        std::pair<int, int> opacities{255, 255};
    };

    void change(std::string& current, std::string wanted) {
        if (wanted != current) {
            text_ += wanted;
            current = std::move(wanted);
        }
    }

    void setColours(const QColor& fill, const QColor& line) {
        const auto operation = [](const QColor& colour, const char* grey, const char* rgb) {
            return colour.red() == colour.green() && colour.red() == colour.blue()
                       ? numbers({colour.redF()}) + grey
                       : numbers({colour.redF(), colour.greenF(), colour.blueF()}) + rgb;
        };
        if (fill.isValid()) {
            change(state_.fill, operation(fill, "g\n", "rg\n"));
        }
        if (line.isValid()) {
            change(state_.line, operation(line, "G\n", "RG\n"));
        }
        const std::pair opacities{fill.isValid() ? fill.alpha() : 255,
                                  line.isValid() ? line.alpha() : 255};
        if (std::exchange(state_.opacities, opacities) != opacities) {
            const std::string name =
                "/A" + std::to_string(256 * opacities.first + opacities.second);
            resources_.getKey("/ExtGState")
                .replaceKey(name,
                            Object::parse("<< /ca " + numbers({opacities.first / 255.0}) + "/CA " +
                                          numbers({opacities.second / 255.0}) + ">>"));
            text_ += name + " gs\n";
        }
    }

    bool shows(const QRectF& bounds, double reach) const {
        return bounds.adjusted(-reach, -reach, reach, reach).intersects(leaf_.paper_pt);
    }

    void draw(const Shape& shape) {
        const bool filled = shape.fill.isValid();
        const bool lined = shape.line.isValid();
        if (shape.path.isEmpty() || (!filled && !lined) ||
            !shows(shape.path.controlPointRect(), shape.line_pt + 1)) {
            return;
        }
        setColours(shape.fill, shape.line);
        if (lined) {
            std::string dashes = "[";
            for (const double dash_pt : shape.dashes_pt) {
                dashes += numbers({dash_pt});
            }
            change(state_.dashes, dashes + "] 0 d\n");
            change(state_.width, numbers({shape.line_pt}) + "w\n");
        }
        text_ += pathText(shape.path, PathSyntax::Pdf);
        if (filled) {
            text_ += lined ? "B" : "f";
            text_ += shape.path.fillRule() == Qt::OddEvenFill ? "*\n" : "\n";
        } else {
            text_ += "S\n";
        }
    }

    void draw(const Lettering& lettering) {
        if (!shows(lettering.baseline.boundingRect(), lettering.size_pt)) {
            return;
        }
        setColours(lettering.colour, {});
        // Letters that are spaced out along a curve are then still found and copied as one name.
        text_ += "/Span << /ActualText " +
                 Object::newUnicodeString(lettering.text.toStdString()).unparseBinary() +
                 " >> BDC\n" + type_.operatorsOf(lettering) + "EMC\n";
    }

    Object image(const std::string& bytes, QSize size, const char* colours) {
        Object stream = Object::newStream(&type_.document(), bytes);
        stream.replaceDict(
            Object::parse("<< /Type /XObject /Subtype /Image /BitsPerComponent 8 /Width " +
                          std::to_string(size.width()) + " /Height " +
                          std::to_string(size.height()) + " /ColorSpace " + colours + " >>"));
        return stream;
    }

    void draw(const Wash& wash) {
        const PackedWash packed = pack(wash, leaf_.paper_pt, dpi_);
        if (packed.size.isEmpty()) {
            return;
        }
        Object picture = image(packed.jpeg.toStdString(), packed.size, "/DeviceRGB");
        picture.getDict().replaceKey("/Filter", Object::newName("/DCTDecode"));
        if (!packed.opacity.isNull()) {
            std::string rows;
            for (int y = 0; y < packed.size.height(); ++y) {
                rows.append(reinterpret_cast<const char*>(packed.opacity.constScanLine(y)),
                            packed.size.width());
            }
            picture.getDict().replaceKey("/SMask", image(rows, packed.size, "/DeviceGray"));
        }
        const std::string name = "/Wash" + std::to_string(picture.getObjectID());
        resources_.getKey("/XObject").replaceKey(name, picture);
        setColours({}, {});
        const QRectF& area = packed.area_pt;
        text_ += "q " + numbers({area.width(), 0, 0, -area.height(), area.left(), area.bottom()}) +
                 "cm " + name + " Do Q\n";
    }

    PdfType& type_;
    const Leaf& leaf_;
    double dpi_;
    Object resources_;
    std::string text_;
    State state_;
};

} // namespace

void writePdf(const Sheet& sheet, const std::vector<Leaf>& leaves, const QString& title, double dpi,
              OutputFile& file, const ProgressReport& report) {
    PdfType type(sheet);
    QPDF& document = type.document();
    const std::span ground = std::span(sheet.layers).first(groundLayersOf(sheet));
    const Wash flattened{{QPointF(), sheet.size_pt}, [&](const QRect& part, double px_per_pt) {
                             return imageOf(ground, part, px_per_pt, Qt::white);
                         }};
    double done = 0;
    for (const Leaf& leaf : leaves) {
        PdfPage page(type, leaf, dpi);
        if (!ground.empty()) {
            page.add({{}, {flattened}});
        }
        for (const SheetLayer& layer : std::span(sheet.layers).subspan(ground.size())) {
            page.add(layer);
        }
        QPDFPageDocumentHelper(document).addPage(page.finish(), false);
        if (report) {
            report(++done / static_cast<double>(leaves.size()));
        }
    }
    document.getTrailer().replaceKey("/Info",
                                     document.makeIndirectObject(Object::newDictionary(
                                         {{"/Title", Object::newUnicodeString(title.toStdString())},
                                          {"/Creator", Object::newString("Craton")}})));
    document.getRoot().removeKey("/Names");
    if (leaves.size() > 1) {
        document.getRoot().replaceKey("/PageLayout", Object::newName("/TwoColumnLeft"));
    }
    QPDFWriter writer(document);
    writer.setOutputMemory();
    writer.setDeterministicID(true);
    writer.write();
    const std::shared_ptr<Buffer> bytes = writer.getBufferSharedPointer();
    file.write({reinterpret_cast<const char*>(bytes->getBuffer()), bytes->getSize()});
}

} // namespace craton
