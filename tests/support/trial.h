#pragma once

#include "tests/support/sketch.h"

#include <QTemporaryDir>

/// A card game in which moves can be lost, secrets told and dice cheated.
namespace hexlens::test {

/// A card that `maskedBy` has turned over.
QByteArray addCard(const QByteArray& id, const QByteArray& name, const QByteArray& place,
                   const QByteArray& maskedBy = "null");
/// The face-down deck "Cards" at H6, from the bottom. Each card is named `Card` and its id.
Commands deckOfCards(const Commands& ids = {"c1", "c2", "c3", "c4", "c5", "c6"});
/// Scout, by default at A1, and Guard at B1.
Commands twoUnits(const QByteArray& scoutsPlace = "Main;50;50");

/// A folder with `trial.vmod`. It has the map "Main" with a deck of six cards and two masked units, a hand
/// for each side, and the dice "2d6" and "Lot". Rosa plays Red with `pw-red`, and Bruno Blue with `pw-blue`.
class Trial {
public:
    Trial();

    QString path(const QString& name = {}) const;
    /// A save, or with steps a log, in which both players are seated.
    void writeGame(const QString& name, const Commands& commands, const QList<Commands>& steps = {}) const;
    /// The folder `logs`, whose three logs each move Scout one square down, and then say their number.
    void writeSeries() const;
    /// Adds the map "Reserve" and the property "Fuel" to the module.
    void installExtension() const;
    /// With the extension, whether or not it is installed.
    Game openWithExtension(const QStringList& names) const;
    Game open(const QString& name) const { return openGame(path(name)); }

private:
    QTemporaryDir m_folder;
};

/// The commands of each step after `from`, as one text for each.
QList<QByteArray> stepTexts(const Game& game, qsizetype from = 0);

} // namespace hexlens::test
