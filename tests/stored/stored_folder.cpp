#include "tests/stored/stored_folder.h"

#include "core/game/finding.h"
#include "core/queries/piece_list.h"
#include "core/queries/summary.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace hexlens::test {

StoredFolder::StoredFolder()
{
    for (const QString& source : {u"released/sample"_s, u"released/stored"_s}) {
        const QDir folder(fixturePath(source));
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            writeFile(path(folder.relativeFilePath(file)), readFile(file));
        }
    }
}

void mustBeTheEditedGame(const GameState& state)
{
    const GameView view(state, referee());
    const QList<QJsonObject> rows = parseJsonLines(readFile(fixturePath(u"released/stored/pieces.jsonl"_s)));
    if (std::ssize(view.pieces()) != rows.size())
        failTest(u"%1 pieces in place of %2"_s.arg(view.pieces().size()).arg(rows.size()));
    Evaluation evaluation;
    for (const QJsonObject& row : rows) {
        const PieceInPlay piece(view.asSeen(evaluation), *must(findPiece(view, row["id"_L1].toString())));
        QJsonObject ours = pieceJson(piece);
        ours.insert("state"_L1, stateJson(piece));
        for (const QString& key : row.keys()) {
            if (ours[key] != row[key])
                failTest(u"another %1: %2"_s.arg(key, QString::fromUtf8(QJsonDocument(ours).toJson())));
        }
    }
    QStringList facts{turnText(view)};
    for (const PropertyRow& property : globalProperties(view))
        facts.append(property.key + u'=' + property.value);
    facts.sort();
    if (facts.join(u';') != u"BlueVP=0;RedVP=1;Turn 1, Red Combat;Weather=Fair")
        failTest(facts.join(u';'));
}

} // namespace hexlens::test
