#include "core/piece/traits/links.h"
#include "core/play/automation/broadcast.h"
#include "core/play/automation/geometry.h"
#include "core/play/keys/recipients.h"
#include "core/play/linking.h"

// Cargo and attachments.
namespace hexlens {
namespace {

/// One attachment trait of one piece.
struct Hook {
    Automation& play;
    Handle piece;
    qsizetype index;

    const Fields& type() const { return play.entity(piece).piece.trait(index).fields(); }

    QList<Handle> attached() const
    {
        QList<Handle> pieces;
        for (const PieceId& id :
             PieceLinks::linked(QString::fromUtf8(play.entity(piece).piece.states[index]))) {
            if (const Entity* other = play.state().entities.find(id); other != nullptr && other->isPiece())
                pieces.append(other->handle);
        }
        return pieces;
    }

    /// The other piece's attachments of the same name.
    std::vector<Hook> namesakesOn(Handle other) const
    {
        std::vector<Hook> hooks;
        const Piece& theirs = play.entity(other).piece;
        for (const qsizetype i : theirs.type->secretHolders()) {
            if (const auto* attachment = theirs.trait(i).as<Attachment>();
                attachment != nullptr && attachment->name == type().text(field::attachment.name))
                hooks.push_back({play, other, i});
        }
        return hooks;
    }

    void attach(Handle other) const
    {
        if ((other == piece && !type().flag(field::attachment.allowSelf)) || attached().contains(other)
            || !play.mayGoOn())
            return;
        setLinked(play.draft(), piece, index, play.entity(other).id, true);
        for (const Hook& theirs : namesakesOn(other)) {
            const QString answer = theirs.type().text(field::attachment.onAttach);
            if (answer != "nothing"_L1)
                theirs.attach(piece);
            for (const Handle fellow : answer == "attachAll"_L1 ? attached() : QList<Handle>())
                theirs.attach(fellow);
        }
    }

    void detach(Handle other) const
    {
        if (!attached().contains(other))
            return;
        setLinked(play.draft(), piece, index, play.entity(other).id, false);
        for (const Hook& theirs : type().text(field::attachment.onDetach) == "remove"_L1
                                      ? namesakesOn(other)
                                      : std::vector<Hook>())
            theirs.detach(piece);
    }
};

/// The binding's detail is 1 if only those that fit the filter go.
void detachPieces(const Actor& self)
{
    const Hook hook{self.play, self.piece, self.index};
    const Filter filter = self.play.filterOf(
        self.asker(), self.detail == 1 ? self.type().text(field::attachment.clearMatching) : QString());
    for (const Handle other : hook.attached()) {
        if (self.play.accepts(filter, {other}))
            hook.detach(other);
    }
}

void attachPieces(const Actor& self)
{
    if (self.type().text(field::attachment.before) == "clear"_L1)
        detachPieces(self);
    recipientsOf(self, field::attachment).visit(self.play, [&](Handle other) {
        Hook{self.play, self.piece, self.index}.attach(other);
    });
}

void bindAttachment(const Fields& type, TraitKeys& keys)
{
    if (type.flag(field::attachment.automatic))
        return;
    keys.bind(type, field::attachment.attachMenu, field::attachment.attachKey, attachPieces).needsMap = true;
    keys.bind(type, field::attachment.clearMatchingMenu, field::attachment.clearMatchingKey, detachPieces, 1)
        .needsMap = true;
    keys.bind(type, field::attachment.clearMenu, field::attachment.clearKey, detachPieces).needsMap = true;
}

void bindCargo(const Fields& type, TraitKeys& keys)
{
    keys.bind(type, field::cargo.findKey, [](const Actor& self) { findMat(self.play, self.piece); })
        .needsMap = true;
    keys.bind(type, field::cargo.detachKey,
              [](const Actor& self) { setMat(self.play.draft(), self.piece, std::nullopt); })
        .needsMap = true;
}

} // namespace

QList<KeyRow> linkKeys()
{
    return {{"attach"_L1, bindAttachment}, {"matPiece"_L1, bindCargo}};
}

} // namespace hexlens
