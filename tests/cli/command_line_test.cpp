#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <sys/resource.h>

namespace {

struct Outcome {
    int status = -1;
    QByteArray out;
    QString errors;
};

} // namespace

/// Runs the real program, with no display, in a folder of its own.
class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_{QDir::tempPath() + "/craton тест XXXXXX"};
    Outcome generated_;

    Outcome craton(const QString& words, rlim_t largest_file_bytes = 0) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        // As on a machine with no OpenCL driver.
        environment.insert("OCL_ICD_VENDORS", folder_.filePath("no drivers"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        if (largest_file_bytes > 0) {
            process.setChildProcessModifier([=] {
                const rlimit limit{largest_file_bytes, largest_file_bytes};
                setrlimit(RLIMIT_FSIZE, &limit);
            });
        }
        process.start(qEnvironmentVariable("CRATON"), QProcess::splitCommand(words));
        const bool exited =
            process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// Standard output, from a run that must succeed in silence.
    QByteArray quietly(const QString& words) {
        const Outcome outcome = craton(words);
        if (outcome.status != 0 || !outcome.errors.isEmpty()) {
            QTest::qFail(qUtf8Printable(words + ": " + outcome.errors), __FILE__, __LINE__);
        }
        return outcome.out;
    }

    QByteArray read(const QString& name) {
        QFile file(folder_.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    void write(const QString& name, const QByteArray& bytes) {
        QFile file(folder_.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    QImage picture(const QString& options, const QString& name) {
        quietly("export " + options + " -o " + name);
        return QImage(folder_.filePath(name));
    }

    static int metresAt(const QImage& heights, int lat_deg, int lon_deg) {
        const uchar* row = heights.constScanLine((90 - lat_deg) * heights.height() / 180);
        return reinterpret_cast<const quint16*>(row)[(lon_deg + 180) * heights.width() / 360] -
               32768;
    }

    void expectRefusal(const Outcome& outcome, const QString& cause) {
        QVERIFY2(outcome.errors.contains(cause), qUtf8Printable(outcome.errors));
        QCOMPARE(outcome.errors.count('\n'), 1);
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.out.isEmpty());
        const QStringList olds = QDir(folder_.path()).entryList({"old.*"});
        QCOMPARE(olds.size(), 5);
        for (const QString& name : olds) {
            QCOMPARE(read(name), "old");
        }
    }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY2(qEnvironmentVariableIsSet("CRATON"), "ctest sets CRATON to the program's path");
        const auto json = [](QByteArray text) { return text.replace('\'', '"'); };
        write("recipe.json", json("{'seed': 7, 'nuclei': [{'lat': 40, 'lon': -20}, "
                                  "{'lat': -10, 'lon': 120, 'crust': 'oceanic'}], "
                                  "'strokes': [{'tool': 'range', 'points': [[41, -22]]}], "
                                  "'closeups': [{'lat': 41, 'lon': -19}], "
                                  "'places': [{'name': 'Harrow', 'lat': 41.5, 'lon': -22}]}"));
        write("unknown.json", json("{'nuclei': [{'lat': 0, 'lon': 0, 'colour': 1}]}"));
        write("broken.json", json("{'seed': 7,\n 'nuclei': [}"));
        for (const char* extension : {"craton", "png", "jpg", "tif", "geojson"}) {
            write(QString("old.") + extension, "old");
        }
        generated_ = craton("generate recipe.json --seed 9 --size 128 --set plates.count=6 "
                            "--threads 1 --device gpu -o мир.craton");
        QVERIFY2(generated_.status == 0, qUtf8Printable(generated_.errors));
        write("cut.craton", read("мир.craton").chopped(5000));
        quietly("export мир.craton --layer elevation -o cut.png");
        write("cut.png", read("cut.png").chopped(5000));
        quietly("export мир.craton --layer elevation -o floats.tif");
    }

    void generateSaysThatTheGpuIsMissing() const {
        QVERIFY(generated_.out.isEmpty());
        QCOMPARE(generated_.errors.count('\n'), 1);
        QVERIFY(generated_.errors.contains("on the CPU"));
    }

    void infoDescribesTheWorld() {
        const QJsonDocument info = QJsonDocument::fromJson(quietly("info мир.craton --json"));
        QCOMPARE(info["seed"].toInt(), 9);
        QCOMPARE(info["size"].toInt(), 128);
        QVERIFY(info["land_share"].toDouble() > 0.02 && info["land_share"].toDouble() < 0.1);
        QVERIFY(info["erosion_cell_steps"].toDouble() > 0);
        QCOMPARE(info["places"][0]["name"].toString(), "Harrow");
        for (const char* stage : {"plates", "history", "relief", "climate", "erosion", "surface"}) {
            QVERIFY2(info["seconds"][stage].toDouble() > 0, stage);
        }
        double area_km2 = 0;
        for (const auto& plate : info["plates"].toArray()) {
            area_km2 += plate.toObject()["area_km2"].toDouble();
        }
        QVERIFY(std::abs(area_km2 / 510.06e6 - 1) < 0.001);
        double sea = 0;
        for (const char* zone : {"shelf", "slope", "abyss", "hadal"}) {
            sea += info["sea_floor"][zone].toDouble();
        }
        QCOMPARE(sea, 1.0);
        QVERIFY(info["boundaries_km"]["ridge"].toDouble() > 1000);
        QVERIFY(quietly("info мир.craton").contains("Harrow"));
    }

    void paintedLandAndSeaAreInTheElevationPicture() {
        const QImage heights = picture("мир.craton --layer elevation", "heights.png");
        QCOMPARE(heights.format(), QImage::Format_Grayscale16);
        QCOMPARE(heights.size(), QSize(128, 64));
        QVERIFY(metresAt(heights, 40, -20) > 0 && metresAt(heights, -10, 120) < 0);
    }

    void aSavedWorldRegeneratesAlikeOnOtherThreadCounts() {
        quietly("export мир.craton --layer elevation -o one.tif");
        QCOMPARE(craton("generate мир.craton --threads 7 -o again.craton").status, 0);
        quietly("export again.craton --layer elevation -o seven.tif");
        QVERIFY(read("one.tif").size() > 10000 && read("one.tif") == read("seven.tif"));
    }

    void theExampleRecipeMakesAWorld() {
        QFile::copy(qEnvironmentVariable("CRATON_SOURCE") + "/resources/example.json",
                    folder_.filePath("example.json"));
        quietly("generate example.json --size 64 -o example.craton");
        const QJsonDocument info = QJsonDocument::fromJson(quietly("info example.craton --json"));
        QVERIFY(info["land_share"].toDouble() > 0.15);
    }

    void anExportedElevationImportsAgain() {
        const QImage before = picture("мир.craton --layer elevation --width 512", "ground.png");
        quietly("import ground.png --as elevation --size 128 --preset ice-age -o ground.craton");
        const QImage after = picture("ground.craton --layer elevation --width 512", "back.png");
        int error_m = 0;
        for (int lon_deg = -180; lon_deg < 180; ++lon_deg) {
            error_m += std::abs(metresAt(after, 35, lon_deg) - metresAt(before, 35, lon_deg));
        }
        QVERIFY(error_m / 360 < 100);
        QVERIFY(quietly("info ground.craton").contains("imported"));
    }

    void aPictureOfPlainMetresGetsAWarning() {
        QImage plain(8, 4, QImage::Format_Grayscale16);
        plain.fill(300U);
        plain.save(folder_.filePath("plain.png"));
        const Outcome outcome = craton("import plain.png --as elevation --size 64 -o plain.craton");
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.errors.contains("from -32468 m"), qUtf8Printable(outcome.errors));
    }

    void eachOptionChangesThePicture() {
        QList<QImage> seen;
        for (const char* options :
             {"--style physical", "--style physical --graticule", "--style physical --motion",
              "--style physical --boundaries symbols", "--style physical --boundaries grey",
              "--style physical --streamlines wind", "--style physical --streamlines currents",
              "--style physical --centre 0,90", "--style physical --region 10,170,50,-110",
              "--style physical --projection robinson", "--layer elevation --colours",
              "--layer temperature", "--layer temperature --month 7"}) {
            const QImage map = picture(QString("мир.craton --width 400 ") + options, "map.png");
            QVERIFY2(map.width() == 400 && !map.allGray() && !seen.contains(map), options);
            seen << map;
        }
    }

    void riversRunDownhillToTheirEnds() {
        quietly("export мир.craton --layer rivers -o rivers.geojson");
        const QJsonArray rivers =
            QJsonDocument::fromJson(read("rivers.geojson"))["features"].toArray();
        QVERIFY(rivers.size() > 3);
        const QJsonValue largest = rivers[0];
        for (const char* key : {"discharge_m3s", "length_km", "basin_km2"}) {
            QVERIFY2(largest["properties"][key].toDouble() > 0, key);
        }
        QVERIFY(QStringList({"sea", "lake", "sink"})
                    .contains(largest["properties"]["ends"].toString()));
        const QJsonArray line = largest["geometry"]["coordinates"].toArray();
        QVERIFY(line.first()[2].toDouble() > line.last()[2].toDouble());
    }

    void paramsListsTheSameKeysInEveryForm() {
        const QByteArray text = quietly("params");
        const QByteArray page = quietly("params --markdown");
        QMap<QString, QJsonValue> defaults;
        for (const auto& entry : QJsonDocument::fromJson(quietly("params --json")).array()) {
            const QJsonObject spec = entry.toObject();
            const QByteArray key = spec["key"].toString().toUtf8();
            QVERIFY(text.contains(key) && page.contains(key));
            defaults[key] = spec["default"];
        }
        QCOMPARE(defaults["plates.method"].toString(), "grow");
        QCOMPARE(defaults["plates.provinces"].toInt(), 50);
    }

    void helpAndVersionSucceed() {
        QVERIFY(quietly("--help").contains("generate"));
        QVERIFY(quietly("export --help").contains("--myr-ago"));
        QVERIFY(quietly("help import").contains("--as"));
        QVERIFY(QString(quietly("--version")).contains(QRegularExpression("^craton \\d+\\.\\d+")));
    }

    void badInputGetsOneLineAndTouchesNothing_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* words, const char* cause) {
            QTest::newRow(words) << cause;
        };
        row("generate unknown.json -o old.craton", "unknown key \"colour\" in nuclei[0]");
        row("generate broken.json -o old.craton",
            "broken.json: not valid JSON at line 2, column 13");
        row("generate missing.json -o old.craton", "cannot read missing.json");
        row("generate cut.craton -o old.craton", "cut.craton is cut off");
        row("generate --set plates.cuont=3 -o old.craton", "unknown parameter");
        row("generate --set planet.tilt_deg=91 -o old.craton", "from 0 to 90, not 91");
        row("generate --set plates.count -o old.craton", "KEY=VALUE");
        row("generate --size 100000 -o old.craton", "--size must be");
        row("generate --seed -1 -o old.craton", "--seed must be");
        row("generate --device tpu -o old.craton", "cpu, gpu, auto");
        row("generate --preset mars -o old.craton", "mars");
        row("generate --sead 1 -o old.craton", "no option --sead");
        row("generate --size 8192 -o missing/new.craton", "does not exist");
        row("generate -o old.png", "must end in .craton");
        row("generate --seed", "--seed");
        row("generate", "-o FILE");
        row("export cut.craton --style physical -o old.png", "cut.craton is cut off");
        row("export мир.craton --layer soil -o old.png", "soil");
        row("export мир.craton --style cubist -o old.png", "cubist");
        row("export мир.craton -o old.png", "--style NAME or --layer NAME");
        row("export мир.craton --layer rivers -o old.png", ".geojson");
        row("export мир.craton --layer elevation --graticule -o old.png", "add --colours");
        row("export мир.craton --layer elevation --month 2 -o old.png", "every month");
        row("export мир.craton --style physical --region 1,2,3 -o old.png", "S,W,N,E");
        row("export мир.craton --style physical --projection flat -o old.png", "flat");
        row("export мир.craton --style physical -o map.bmp", "must end in .png");
        row("export мир.craton --for maya -o old.png", "blender, unreal");
        row("export мир.craton --for unity -o old.png", "must end in .raw");
        row("export мир.craton --for azgaar --style ink -o old.png", "does not go with --for");
        row("export мир.craton --for publisher -o old.png", "must end in .zip");
        row("export мир.craton --style ink --spread -o old.png", "add --page");
        row("export мир.craton --page six -o old.png", "such as 6x9");
        row("export мир.craton --page 6x900 -o old.png", "from 2 to 48 inches");
        row("export мир.craton --page 6x9 --width 800 -o old.png", "does not go with --page");
        row("export мир.craton --page 6x9 --hide Nowhere -o old.png", "no place");
        row("export мир.craton --page 6x9 --without dragons -o old.png", "compass");
        row("import old.png --as elevation -o old.craton", "not a picture");
        row("import cut.png --as elevation -o old.craton", "cut.png is cut off");
        row("import floats.tif --as elevation -o old.craton", "floating-point");
        row("import old.png --as sketch -o old.craton", "not a picture");
        row("info cut.craton", "cut.craton is cut off");
        row("info recipe.json", "not a Craton world");
        row("route мир.craton", "--from");
        row("paint", "unknown command");
    }

    void badInputGetsOneLineAndTouchesNothing() {
        QFETCH(const QString, cause);
        expectRefusal(craton(QTest::currentDataTag()), cause);
    }

    void aWriteThatFailsHalfwayTouchesNothing() {
        for (const char* words : {"export мир.craton --style physical -o old.png",
                                  "export мир.craton --style physical --width 300 -o old.jpg",
                                  "export мир.craton --layer elevation -o old.tif",
                                  "export мир.craton --page 3x3 -o old.pdf",
                                  "export мир.craton --layer rivers -o old.geojson",
                                  "generate --size 64 -o old.craton"}) {
            expectRefusal(craton(words, 1000), "cannot write old.");
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
