#include "core/io/picture.h"

#include <geotiffio.h>
#include <xtiffio.h>

namespace craton {
namespace {

using Tiff = std::unique_ptr<TIFF, void (*)(TIFF*)>;

/// What libtiff writes to. It calls back while it closes, too, so a failure is kept and not thrown.
struct Sink {
    OutputFile& file;
    std::exception_ptr failure{};

    bool attempt(const std::function<void()>& action) {
        try {
            action();
        } catch (const InputError&) {
            failure = failure ? failure : std::current_exception();
        }
        return !failure;
    }
};

tmsize_t writeBytes(thandle_t handle, void* bytes, tmsize_t count) {
    Sink& sink = *static_cast<Sink*>(handle);
    const std::string_view view(static_cast<const char*>(bytes), count);
    return sink.attempt([&] { sink.file.write(view); }) ? count : -1;
}

toff_t sizeOf(thandle_t handle) {
    return static_cast<Sink*>(handle)->file.size();
}

toff_t seekTo(thandle_t handle, toff_t offset, int whence) {
    Sink& sink = *static_cast<Sink*>(handle);
    auto position = static_cast<std::int64_t>(offset);
    if (whence == SEEK_CUR) {
        position += sink.file.position();
    } else if (whence == SEEK_END) {
        position += sink.file.size();
    }
    return sink.attempt([&] { sink.file.seek(position); }) ? position : -1;
}

Tiff openTiff(Sink& sink) {
    // libtiff would print its own line beside ours.
    TIFFSetErrorHandler(nullptr);
    return {XTIFFClientOpen(
                "map", "w", &sink, [](thandle_t, void*, tmsize_t) -> tmsize_t { return 0; },
                writeBytes, seekTo, [](thandle_t) { return 0; }, sizeOf, nullptr, nullptr),
            XTIFFClose};
}

void describeValues(TIFF* tiff) {
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 32);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);

    static std::string name = "GDALNoDataValue";
    static const TIFFFieldInfo no_data{TIFFTAG_GDAL_NODATA, -1, -1, TIFF_ASCII,
                                       FIELD_CUSTOM,        1,  0,  name.data()};
    TIFFMergeFieldInfo(tiff, &no_data, 1);
    TIFFSetField(tiff, TIFFTAG_GDAL_NODATA, "nan");
}

void describeColours(TIFF* tiff, bool alpha) {
    TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, alpha ? 4 : 3);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB);
    TIFFSetField(tiff, TIFFTAG_PREDICTOR, PREDICTOR_HORIZONTAL);
    if (alpha) {
        const std::uint16_t kind = EXTRASAMPLE_UNASSALPHA;
        TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &kind);
    }
}

/// Latitude and longitude on a sphere of the planet's own radius, so that a GIS measures its
/// distances and areas truly.
void describePlace(TIFF* tiff, const Picture& picture, const Georeference& place) {
    const Region& edges = place.edges;
    const std::array<double, 6> corner{0, 0, 0, edges.west_deg, edges.north_deg, 0};
    const std::array<double, 3> pixel_deg{(edges.east_deg - edges.west_deg) / picture.width(),
                                          (edges.north_deg - edges.south_deg) / picture.height(),
                                          0};
    TIFFSetField(tiff, TIFFTAG_GEOTIEPOINTS, 6, corner.data());
    TIFFSetField(tiff, TIFFTAG_GEOPIXELSCALE, 3, pixel_deg.data());

    const std::unique_ptr<GTIF, void (*)(GTIF*)> keys(GTIFNew(tiff), GTIFFree);
    if (!keys) {
        throw std::bad_alloc();
    }
    GTIFKeySet(keys.get(), GTModelTypeGeoKey, TYPE_SHORT, 1, ModelTypeGeographic);
    GTIFKeySet(keys.get(), GTRasterTypeGeoKey, TYPE_SHORT, 1, RasterPixelIsArea);
    GTIFKeySet(keys.get(), GeogCitationGeoKey, TYPE_ASCII, 0, "Craton world");
    GTIFKeySet(keys.get(), GeogAngularUnitsGeoKey, TYPE_SHORT, 1, Angular_Degree);
    for (const geokey_t key :
         {GeographicTypeGeoKey, GeogGeodeticDatumGeoKey, GeogEllipsoidGeoKey}) {
        GTIFKeySet(keys.get(), key, TYPE_SHORT, 1, KvUserDefined);
    }
    for (const geokey_t key : {GeogSemiMajorAxisGeoKey, GeogSemiMinorAxisGeoKey}) {
        GTIFKeySet(keys.get(), key, TYPE_DOUBLE, 1, place.radius_km * 1000);
    }
    GTIFWriteKeys(keys.get());
}

} // namespace

void writeTiff(Picture& picture, OutputFile& file) {
    Sink sink{file};
    const auto require = [&](bool done) {
        if (sink.failure) {
            std::rethrow_exception(sink.failure);
        }
        if (!done) {
            throw InputError(translatable("Core", "cannot make the TIFF"));
        }
    };
    const Tiff owner = openTiff(sink);
    TIFF* const tiff = owner.get();
    require(tiff != nullptr);
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, picture.width());
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, picture.height());
    TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG);
    TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, 16);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
    TIFFSetField(tiff, TIFFTAG_ZIPQUALITY, 3);
    if (picture.type() == PixelType::Float32) {
        describeValues(tiff);
    } else {
        describeColours(tiff, picture.type() == PixelType::Rgba8);
    }
    if (picture.georeference) {
        describePlace(tiff, picture, *picture.georeference);
    }
    for (int y = 0; y < picture.height(); ++y) {
        require(TIFFWriteScanline(tiff, picture.row(y), y, 0) == 1);
    }
    require(TIFFFlush(tiff) == 1);
}

} // namespace craton
