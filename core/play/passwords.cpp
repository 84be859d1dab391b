#include "core/play/passwords.h"

#include "core/base/near_matches.h"
#include "core/game/aliases.h"
#include "core/piece/traits/secrets.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

QStringList aliasesIn(const QString& text)
{
    static const QRegularExpression alias(u"‹(?:player|text):[^›]*›"_s);
    QStringList found;
    for (const QRegularExpressionMatch& match : alias.globalMatch(text))
        found.append(match.captured());
    return found;
}

/// Lays a field of the view beside the true one, and reads what stands in the place of each alias.
void learnAliases(const QString& shown, const QString& truth, QHash<QString, PlayerId>& known)
{
    const QStringList aliases = aliasesIn(shown);
    if (shown == truth
        || std::ranges::all_of(aliases, [&](const QString& alias) { return known.contains(alias); }))
        return;
    QString pattern = QRegularExpression::escape(shown);
    for (const QString& alias : aliases)
        pattern.replace(QRegularExpression::escape(alias), "(.*?)"_L1);
    const QRegularExpressionMatch match =
        QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(truth);
    for (int i = 0; match.hasMatch() && i < aliases.size(); ++i) {
        if (!known.contains(aliases[i]) && match.captured(i + 1) != aliases[i])
            known.insert(aliases[i], PlayerId(match.captured(i + 1)));
    }
}

/// Players whom the roster does not name are numbered by the view, so only the view can tell who is who.
QHash<QString, PlayerId> passwordsByAlias(const GameState& truth, const GameView& view)
{
    QHash<QString, PlayerId> known;
    for (qsizetype i = 0; i < truth.players.size(); ++i)
        known.insert(view.state().players[i].id.text(), truth.players[i].id);
    for (qsizetype i = 0; view.viewer().isReferee && i < truth.notes.size(); ++i)
        learnAliases(view.state().notes[i].owner.text(), truth.notes[i].owner.text(), known);
    for (const Entity* shown : view.pieces()) {
        for (const qsizetype i : shown->piece.type->secretHolders()) {
            const QStringList fields = shown->piece.stateFields(i).values();
            const QStringList trueFields = truth.entities[shown->handle].piece.stateFields(i).values();
            for (qsizetype field = 0; field < fields.size(); ++field)
                learnAliases(fields[field], trueFields.value(field), known);
        }
    }
    return known;
}

} // namespace

Result<PlayerId> findPlayer(const GameState& truth, const GameView& view, const QString& sideOrAlias)
{
    const QHash<QString, PlayerId> known = passwordsByAlias(truth, view);
    if (known.contains(sideOrAlias))
        return known.value(sideOrAlias);
    QStringList names = QStringList(known.keys()).filter(u"‹player:"_s);
    names.sort();
    for (const Player& player : truth.players) {
        if (!player.side.isEmpty() && player.side.compare(sideOrAlias, Qt::CaseInsensitive) == 0)
            return player.id;
        names.append(player.side);
    }
    return fail(Tr::tr("No player is \"%1\".").arg(sideOrAlias) + didYouMean(sideOrAlias, names));
}

Result<QString> withPasswords(const GameState& truth, const GameView& view, const QString& text)
{
    QString result = text;
    for (const QString& alias : aliasesIn(text)) {
        const Result<PlayerId> player = findPlayer(truth, view, alias);
        TRY(player);
        result = withFieldReplaced(result, alias, player->text());
        if (result.contains(alias))
            return fail(Tr::tr("%1 must be a field of its own.").arg(alias));
    }
    return result;
}

bool isUsablePassword(const PlayerId& password)
{
    return !password.isEmpty() && password.text() != "null"_L1 && password.text() != Secrecy::nobody;
}

QString withFieldReplaced(QString text, const QString& from, const QString& to)
{
    for (qsizetype at = from.isEmpty() ? -1 : text.indexOf(from); at >= 0;) {
        const bool isField = isFieldBoundary(text, at - 1) && isFieldBoundary(text, at + from.size());
        if (isField)
            text.replace(at, from.size(), to);
        at = text.indexOf(from, at + (isField ? to.size() : 1));
    }
    return text;
}

} // namespace hexlens
