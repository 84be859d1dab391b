#pragma once

#include "core/archive/files.h"
#include "core/render/module_pictures.h"
#include "tests/support/boards.h"
#include "tests/support/sketch.h"

#include <QRegularExpression>

namespace hexlens::test {

/// A VASL module in miniature with all of its everyday tools, and the board 01. Alice has `red-pw` and Bob
/// `blue-pw`.
class VaslTable {
public:
    /// Only a module of 2026 has the table of lights.
    explicit VaslTable(bool hasLights = true)
    {
        m_folder.addBoard(u"01"_s, filledImage(smallBoardSize, colour::open));
        const auto image = [](const char* name, QRgb rgb) {
            return ZipEntry{"images/"_L1 + QLatin1StringView(name) + ".gif"_L1,
                            pngBytes(filledImage({48, 48}, rgb))};
        };
        QList<ZipEntry> files{{SharedTables::entry, "<sharedBoardMetadata>" + BoardsFolder::defaultTables()
                                                        + "</sharedBoardMetadata>"},
                              image("squad", colour::stone),
                              image("marker", colour::grain),
                              image("qmark", colour::woods),
                              image("ge/geblank12", colour::snow),
                              {u"images/ge/geqmarkme.svg"_s,
                               "<svg xmlns='http://www.w3.org/2000/svg' width='48' height='48'>"
                               "<rect width='48' height='48' fill='#a08040'/></svg>"}};
        if (hasLights)
            files.append({u"IlluminationCounterMetaData.xml"_s, "<illuminationGunflashCounterMetadata/>"});
        must(writeAtomically(m_folder.modulePath(), moduleBytes(withVaslsPackage(components()), files)));
        Diagnostics ignored;
        module = must(Module::load(must(VassalFile::open(m_folder.modulePath())), measureImage, ignored,
                                   m_folder.path()));
    }

    static Commands start()
    {
        return {"bd\t0\t0\t01\tVER\t1.0\t", "PLAYER\tred-pw\tAlice\tRed", "PLAYER\tblue-pw\tBob\tBlue"};
    }
    Game game(const Commands& commands, const QList<Commands>& steps = {}) const
    {
        return makeGame(module, start() + commands, steps);
    }
    QString writeSave(const Commands& commands) const
    {
        const QString path = m_folder.filePath(u"game.vsav"_s);
        writeFile(path, must(must(SaveFile::fromText(gameText(start() + commands), path)).toBytes()));
        return path;
    }

    static constexpr QPoint c2{512, 496};
    static constexpr QPoint e3{625, 561};
    static QByteArray at(QPoint point)
    {
        return "Main;" + QByteArray::number(point.x()) + ';' + QByteArray::number(point.y());
    }

    Module::Pointer module;

private:
    static QByteArray withVaslsPackage(const QByteArray& xml)
    {
        static const QRegularExpression own(uR"((</?)(ASL|VASL|ScenInfo|OBA|QC|PieceLinker|MassRemover))"_s);
        return QString::fromUtf8(xml).replace(own, uR"(\1VASL.build.module.\2)"_s).toUtf8();
    }

    static QByteArray components()
    {
        QByteArray properties;
        for (const QByteArray& stem : {"Night"_ba, "Dust"_ba, "Fog"_ba})
            properties += "<GlobalProperty name='" + stem + "ShaderVisibility' initialValue='false'/>";
        for (const QByteArray& stem : {"Dust"_ba, "Fog"_ba})
            properties += "<GlobalProperty name='" + stem + "ShaderLevel' initialValue='NONE'/>";
        const auto shade = [](const QByteArray& kind, const QByteArray& more) {
            return "<ASL" + kind
                   + "MapShader type='Background' pattern='solid' drawOver='true' color='0,0,0' " + more
                   + "/>";
        };
        const auto slot = [](const QByteArray& gpid, const QByteArray& name) {
            return "<PieceSlot entryName='" + name + "' gpid='" + gpid + "'>"
                   + addPiece("null", name, "null;0;0", {}, "marker") + "</PieceSlot>";
        };
        return "<GlobalProperties>" + properties
               + "</GlobalProperties><GlobalOptions><BooleanPreference name='hideconcealmentcounter' "
                 "default='true'/></GlobalOptions>"
                 "<ASLCommandEncoder/><ASLDiceBot/><ScenInfo/><OBA hotkey='117,0'/>"
                 "<ASLMap mapName='Main' edgeWidth='400' "
                 "edgeHeight='400'><ASLBoardPicker/><VASLThread/><ASLStackMetrics/><QC/>"
                 "<ASLBrokenFinder/><PieceLinker LinkKey='76,650' UnlinkKey='85,650'/><MassRemover><entry "
                 "name=' - '>-</entry>"
                 "<entry name='Prep Fire'>Prep Fire</entry><entry name='Prep Fire'>Adv. Fire</entry><entry "
                 "name='DM'>DM</entry></MassRemover>"
               + shade("Night", "opacity='50' hotkey='120,0'") + shade("DTODust", "opacity='0'")
               + shade("Fog", "opacity='0'")
               + "</ASLMap><PieceWindow name='Counters'><TabWidget><PanelWidget entryName='Basic'>"
               + slot("1", "Prep Fire") + slot("2", "Pin") + "</PanelWidget><PanelWidget entryName='More'>"
               + slot("3", "ACQ") + slot("4", "DM") + "</PanelWidget></TabWidget></PieceWindow>";
    }

    BoardsFolder m_folder;
};

} // namespace hexlens::test
