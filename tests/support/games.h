#pragma once

#include "core/archive/zip_writer.h"
#include "core/game/game.h"
#include "core/game/game_view.h"
#include "tests/support/test.h"

/// Tiny modules and games, written out in a test's own text.
namespace hexlens::test {

/// A trait's type and its state.
using TraitText = std::pair<QByteArray, QByteArray>;

/// An Add command. The traits come outermost first; the basic piece is added at `place`, which is `map;x;y`.
QByteArray addPiece(const QByteArray& id, const QByteArray& name, const QByteArray& place,
                    const QList<TraitText>& traits = {}, const QByteArray& image = {});
/// A Move command, as the player with this password made it.
QByteArray movePiece(const QByteArray& id, const QByteArray& place, const QByteArray& under = "null",
                     const QByteArray& password = "red");

/// The text of a save; with steps, of a log.
QByteArray gameText(const QList<QByteArray>& commands, const QList<QList<QByteArray>>& steps = {});
/// The file that holds such a text, as a game of the module "Test".
QByteArray savedGameBytes(const QByteArray& text);

/// A map with one grey board of 800 × 600 and numbered squares of 100, "A1" at (50, 50).
QByteArray plainMap(const QByteArray& name, const QByteArray& members = {},
                    const QByteArray& kindAndAttributes = "Map");
/// The bytes of the module "Test", with the sides Red and Blue. In `components`, an element's name
/// may be just the last part of its class.
QByteArray moduleBytes(const QByteArray& components, const QList<ZipEntry>& files = {});
Module::Pointer makeModule(const QByteArray& components = plainMap("Main"),
                           const QList<ZipEntry>& files = {});

Game makeGame(const Module::Pointer& module, const QList<QByteArray>& commands,
              const QList<QList<QByteArray>>& steps = {});
/// Opens a file, and finds its module beside it.
Game openGame(const QString& path);
/// A file of the sample game, such as `millers-ford.vsav`.
QString samplePath(const QString& name);

/// One on each line.
QString messagesOf(const Diagnostics& diagnostics);
QList<QByteArray> textsOf(const Step& step);

inline Viewpoint player(const char* password)
{
    return {PlayerId(QString::fromUtf8(password))};
}

inline Viewpoint referee()
{
    return {.isReferee = true};
}

} // namespace hexlens::test
