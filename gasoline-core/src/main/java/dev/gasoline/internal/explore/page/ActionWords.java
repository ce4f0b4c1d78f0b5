package dev.gasoline.internal.explore.page;

import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Words for changing something, in the common languages. Case and accents do not matter. */
public final class ActionWords {
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");

  /** Deleting, paying and signing out. */
  private static final Set<String> DESTRUCTIVE =
      words(
          """
          delete remove destroy erase wipe purge revoke deactivate terminate unsubscribe refund logout signout logoff
          löschen loeschen entfernen abmelden ausloggen kündigen kuendigen erstatten bezahlen kaufen stornieren storno
          supprimer effacer déconnexion déconnecter résilier rembourser payer acheter
          eliminar borrar salir reembolsar pagar comprar excluir apagar remover sair
          elimina eliminare cancella rimuovi esci rimborsa paga acquista
          verwijder verwijderen uitloggen afmelden opzeggen terugbetalen betalen
          usuń usunąć wyloguj zapłać smazat odstranit odhlásit radera slet slett poista çıkış hapus xóa
          удалить выйти выход оплатить купить видалити вийти διαγραφή حذف מחק
          """);

  /** Changes that no page is named after. */
  private static final Set<String> DECISIVE =
      words(
          """
          cancel approve reject decline unpublish disable enable activate suspend unsuspend unban unblock unfollow reopen resend restart reboot
          abbrechen freigeben genehmigen ablehnen aktivieren deaktivieren sperren
          annuler approuver rejeter refuser activer désactiver
          cancelar anular aprobar aprovar rechazar rejeitar activar desactivar ativar desativar
          annulla approva rifiuta attiva disattiva annuleren goedkeuren afwijzen
          anuluj zatwierdź odrzuć zrušit avbryt annuller peruuta iptal batal hủy
          отменить отмена одобрить отклонить скасувати إلغاء
          """);

  /** Changes whose words may also name a page, as "Archive" does. */
  private static final Set<String> AMBIGUOUS =
      words(
          """
          del sil accept archive assign ban block charge claim clone close complete confirm deny deploy disconnect dismiss done duplicate
          empty flag flush follow hide join kill leave like lock mark merge pause pin publish regenerate renew resolve restore resume
          retry revert rollback run send ship star stop submit subscribe sync toggle trigger undo unlike unlink unlock unpin unstar
          upvote downvote verify void vote withdraw
          annehmen archivieren bestätigen bestaetigen markieren schließen schliessen senden veröffentlichen zurücksetzen
          accepter archiver confirmer envoyer fermer publier retirer valider
          aceptar aceitar archivar arquivar cerrar confirmar enviar publicar quitar
          accetta archivia chiudi conferma invia pubblica wissen archiveren bevestigen sluiten verzenden
          potwierdź wyślij подтвердить отправить вернуть закрыть
          """);

  /** Without a record's id, these lead to a form. */
  private static final Set<String> NEEDING_A_RECORD = words("add set make move");

  /** Making a record. */
  private static final Set<String> CREATION =
      words(
          """
          new create add compose neu neue neuer neues erstellen anlegen hinzufügen nouveau nouvelle créer ajouter
          nuevo nueva novo nova crear criar añadir agregar adicionar nuovo nuova crea aggiungi nieuw nieuwe toevoegen создать добавить
          """);

  /** What else people come to an app to do. */
  private static final Set<String> WORK =
      words(
          """
          write edit rename save send submit post comment reply run execute upload settings
          bearbeiten speichern senden ausführen einstellungen modifier enregistrer envoyer exécuter paramètres
          editar guardar salvar enviar ajustes configurações modifica salva invia impostazioni bewerken opslaan instellingen
          изменить сохранить отправить настройки
          """);

  /** What marks a record and changes nothing in it. */
  private static final Set<String> MARKS =
      words(
          """
          star unstar watch unwatch follow unfollow like unlike pin unpin subscribe bookmark favorite favourite toggle
          """);

  /** Chinese, Japanese, Korean, Thai and Hindi, in which a word may stand inside a longer run. */
  private static final Pattern DESTRUCTIVE_INSIDE =
      Pattern.compile("删除|刪除|移除|退款|退出|注销|註銷|登出|支付|削除|返金|退会|ログアウト|購入|삭제|환불|로그아웃|탈퇴|결제|ลบ|हटा");

  private static final Pattern DECISIVE_INSIDE =
      Pattern.compile("取消|批准|拒绝|拒絕|禁用|启用|キャンセル|取り消|承認|却下|취소|승인|거절|ยกเลิก|रद्द");

  /** What a text about an action is called, as in "Refund policy". */
  private static final Set<String> INFORMATIVE =
      words("policy policies terms faq guide how why what");

  /** A longer text is a title, unless it begins or ends with a word that leaves no doubt. */
  private static final int MAX_WORDS = 4;

  private ActionWords() {}

  /** Whether a label reads as deleting, paying or signing out. */
  public static boolean destroys(String label) {
    List<String> words = commandIn(label);
    return (words.size() <= MAX_WORDS && beginsOrEnds(words, DESTRUCTIVE))
        || DESTRUCTIVE_INSIDE.matcher(label).find();
  }

  /**
   * Whether a label or a part of a URL may be a command to change something.
   *
   * @param onARecord whether the URL holds an id. If not, "Star Wars" is a title and "Add" a page
   */
  public static boolean mayChange(String text, boolean onARecord) {
    List<String> words = commandIn(text);
    boolean sweeping = words.size() == 1 || words.contains("all");
    return destroys(text)
        || DECISIVE_INSIDE.matcher(text).find()
        || beginsOrEnds(words, DESTRUCTIVE)
        || beginsOrEnds(words, DECISIVE)
        || (words.size() <= MAX_WORDS && (sweeping || onARecord) && beginsOrEnds(words, AMBIGUOUS))
        || (words.size() <= MAX_WORDS
            && onARecord
            && (beginsOrEnds(words, NEEDING_A_RECORD) || holdsAChange(text)))
        || String.join(" ", words).startsWith("add to ");
  }

  /** The word with which a label offers to make, change or run something, if it does. */
  public static Optional<String> commandOf(String label) {
    List<String> words = commandIn(label);
    return words.isEmpty()
        ? Optional.empty()
        : Stream.of(words.get(0), words.get(words.size() - 1))
            .filter(word -> WORK.contains(word) || CREATION.contains(word))
            .findFirst();
  }

  /** Whether a label offers to make a record. */
  public static boolean creates(String label) {
    return beginsOrEnds(commandIn(label), CREATION);
  }

  /** Whether a label offers to set or clear a mark, such as a star. */
  public static boolean toggles(String label) {
    return beginsOrEnds(commandIn(label), MARKS);
  }

  /** Whether a text has, anywhere, a word that no page is named after. */
  public static boolean holdsAChange(String text) {
    return commandIn(text).stream()
        .anyMatch(word -> DESTRUCTIVE.contains(word) || DECISIVE.contains(word));
  }

  /** The verb of a command comes first or, as in German, last. */
  private static boolean beginsOrEnds(List<String> words, Set<String> verbs) {
    return !words.isEmpty()
        && (verbs.contains(words.get(0)) || verbs.contains(words.get(words.size() - 1)));
  }

  /** A text's words; none if it only tells about an action. */
  private static List<String> commandIn(String text) {
    List<String> words = wordsOf(text);
    return Collections.disjoint(words, INFORMATIVE) ? words : List.of();
  }

  /** In lower case, and without accents. */
  public static List<String> wordsOf(String text) {
    return BETWEEN_WORDS
        .splitAsStream(
            ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFD)).replaceAll(""))
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  private static Set<String> words(String list) {
    return Set.copyOf(wordsOf(list));
  }
}
