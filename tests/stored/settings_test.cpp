#include "core/base/language.h"
#include "core/base/settings.h"
#include "tests/stored/stored_folder.h"
#include "tests/ui/window.h"

#include <QComboBox>
#include <QCryptographicHash>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace hexlens::test {

/// Settings that the release wrote, in which none has its default.
class StoredSettingsTest : public QObject {
    Q_OBJECT

    /// Under which the release keeps a module's chosen pack.
    static QString packKeyOf(const QString& module)
    {
        const QByteArray digest = QCryptographicHash::hash(module.toUtf8(), QCryptographicHash::Blake2b_256);
        return "packs/"_L1 + QString::fromLatin1(digest.toHex().left(16));
    }

    QVariant moved(const QVariant& value) const
    {
        if (value.typeId() == QMetaType::QString)
            return m_folder.moved(value.toString());
        if (value.typeId() == QMetaType::QStringList)
            return m_folder.moved(value.toStringList().join(u'\n')).split(u'\n');
        if (value.typeId() != QMetaType::QVariantMap)
            return value;
        const QVariantMap stored = value.toMap();
        QVariantMap map;
        for (const auto& [key, each] : stored.asKeyValueRange())
            map.insert(m_folder.moved(key), moved(each));
        return map;
    }

    StoredFolder m_folder;

private slots:
    void init()
    {
        const QSettings stored(m_folder.path(u"hexlens.conf"_s), QSettings::IniFormat);
        QCOMPARE(stored.allKeys().size(), 19);
        const QString module = u"millers-ford.vmod"_s;
        const QString packKey = packKeyOf(StoredFolder::originalPath + u'/' + module);
        QVERIFY(stored.contains(packKey));
        Settings settings;
        settings.clear();
        for (const QString& key : stored.allKeys())
            settings.setValue(key == packKey ? packKeyOf(m_folder.path(module)) : key,
                              moved(stored.value(key)));
    }

    void cleanup() { Settings().clear(); }

    void theFileIsWhereItWas()
    {
        if (QSysInfo::kernelType() != u"linux")
            QSKIP("This system keeps settings elsewhere.");
        QCOMPARE(Settings().fileName(), qEnvironmentVariable("XDG_CONFIG_HOME") + "/hexlens/hexlens.conf"_L1);
    }

    void bothProgramsKeepTheLanguageAndTheFolders()
    {
        QCOMPARE(Language::setting(), u"de");
        const ModuleLibrary library = ModuleLibrary::load();
        QCOMPARE(library.usedModules, QStringList{m_folder.path(u"millers-ford.vmod"_s)});
        QCOMPARE(library.folders, QStringList{m_folder.path(u"modules"_s)});
        QCOMPARE(library.boardsFolder, m_folder.path(u"vasl-boards"_s));
    }

    void theStartPageKeepsItsSizeAndTheRecentFiles()
    {
        const MainWindow window;
        QCOMPARE(window.size(), QSize(760, 560));
        QStringList names;
        for (const QListWidget* list : window.findChildren<QListWidget*>()) {
            for (int row = 0; list->accessibleName() == u"Your games" && row < list->count(); ++row)
                names.append(list->item(row)->text().section(u'\n', 0, 0));
        }
        QCOMPARE(names.join(u' '), u"reply.vlog nameless.vsav saved-over.vsav edited.vsav millers-ford.vsav");
    }

    void theWindowKeepsItsSwitchesAndPanels()
    {
        Window window(Window::Settings::Kept);
        window.open({m_folder.path(u"reply.vlog"_s)});
        for (const char* name : {"showGrid", "showNames", "skipUndone", "hideSpoilers", "forOlderVassal",
                                 "keepTitleBars", "darkTheme"})
            QVERIFY2(window.find<QAction>(name)->isChecked(), name);
        QVERIFY(!window.find<QAction>("followAction")->isChecked());
        QCOMPARE(window.find<QComboBox>("speed")->currentText(), u"4×");

        window.enter(Workspace::Edit); // which has taken on the one layout of the release
        QVERIFY(window.find<QDockWidget>("overviewDock")->isHidden());
        auto* packDock = window.find<QDockWidget>("packDock");
        QVERIFY(!packDock->isHidden());
        QVERIFY(
            window.main().tabifiedDockWidgets(packDock).contains(window.find<QDockWidget>("inspectorDock")));
        QCOMPARE(window.main().dockWidgetArea(window.find<QDockWidget>("piecesDock")),
                 Qt::LeftDockWidgetArea);
        QTRY_COMPARE(window.find<QLabel>("packStatus")->text(), u"imported_pack");

        window.choose("join");
        QCOMPARE(window.dialog()->findChild<QLineEdit*>("name"_L1)->text(), u"Rosa");
    }

    void aSaveThatNamesNoModuleKeepsTheChosenOne()
    {
        // With two modules beside it, the save's own cannot be guessed.
        writeFile(m_folder.path(u"other.vmod"_s), moduleBytes(plainMap("Main")));
        Window window(Window::Settings::Kept);
        window.open({m_folder.path(u"nameless.vsav"_s)});
        QCOMPARE(window.document().game()->module->path(), m_folder.path(u"millers-ford.vmod"_s));
    }
};

HEXLENS_TEST(StoredSettingsTest, settings)

} // namespace hexlens::test

#include "settings_test.moc"
