#include "ui/play/deck_file_dialogs.h"

#include "core/archive/files.h"
#include "core/codec/result_file.h"
#include "ui/dialogs/file_dialogs.h"

namespace hexlens {

void askForDeckFile(const Desk& desk, const PieceId& deck)
{
    askForFile(desk.window, Tr::tr("Load a deck"), {}, [desk, deck](const QString& path) {
        if (const Result<QByteArray> file = readWholeFile(path))
            desk.editor->play({action::LoadDeck{deck, *file}});
        else
            desk.notice->say(file.error().message);
    });
}

void askWhereToSaveDeck(const Desk& desk, const QByteArray& cards)
{
    askWhereToWrite(desk.window, Tr::tr("Save the deck"), {}, nameBeside(*desk.document->game(), u".deck"_s),
                    [desk, cards](const QString& path) {
                        if (const Result<void> written = writeResultFile(path, cards))
                            desk.tell(Tr::tr("Wrote %1").arg(path));
                        else
                            desk.notice->say(written.error().message);
                    });
}

} // namespace hexlens
