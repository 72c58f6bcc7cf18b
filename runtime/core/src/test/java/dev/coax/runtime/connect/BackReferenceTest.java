package dev.coax.runtime.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.coax.runtime.InMemoryRepository;
import dev.coax.runtime.Links;
import dev.coax.runtime.convert.Linking;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Owners whose elements refer back to them, and to one another. */
class BackReferenceTest {
    record Post(String title, Collection<Comment> comments) {}

    record Comment(String text, Post post, Comment replyTo) {}

    record PostDto(String id, String title) {}

    record CommentDto(String id, String text, String postId, String replyToId) {}

    private final InMemoryRepository<PostDto> posts =
            InMemoryRepository.generatingIds((id, post) -> new PostDto(id, post.title()));
    private final InMemoryRepository<CommentDto> comments = InMemoryRepository.generatingIds(
            (id, comment) -> new CommentDto(id, comment.text(), comment.postId(), comment.replyToId()));
    private final Post post = new Post("News", new ArrayList<>());

    @Test
    void pushesAndPullsFromTheElementsSide() {
        comment("first", null);
        Comment second = comment("second", null);

        List<String> ids =
                wire(ArrayList::new, Post::comments).repository(Comment.class).pushId(List.of(second));
        Comment back = wire(ArrayList::new, Post::comments)
                .repository(Comment.class)
                .pullId(ids)
                .get(0);

        assertThat(back.post().comments().stream().map(Comment::text)).containsExactly("first", "second");
        back.post().comments().forEach(each -> assertThat(each.post()).isSameAs(back.post()));
    }

    @Test
    void keepsTheOrderOfElementsThatLinkToEarlierOnes() {
        comment("reply", comment("first", null));
        comment("last", null);

        push(post);

        assertThat(comments.all())
                .containsExactly(
                        new CommentDto("1", "first", "1", null),
                        new CommentDto("2", "reply", "1", "1"),
                        new CommentDto("3", "last", "1", null));
    }

    @Test
    void writesAnElementEarlyIfTheOneBeforeLinksToIt() {
        Comment later = new Comment("later", post, null);
        comment("reply", later);
        post.comments().add(later);

        push(post);

        assertThat(comments.all()).extracting(CommentDto::text).containsExactly("later", "reply");
    }

    @Test
    void anElementMustAgreeWithItsOwner() {
        post.comments().add(new Comment("stray", new Post("News", List.of()), null));
        post.comments().add(new Comment("loose", null, null));

        assertThat(Checks.problems(() -> push(post)))
                .containsExactly(
                        "Post [0], comments[0]: the Comment does not refer back to the Post that holds it",
                        "Post [0], comments[1]: the Comment does not refer back to the Post that holds it");
        assertThat(posts.all()).isEmpty();
    }

    @Test
    void aCollectionThatCannotBeFilledIsAProblem() {
        comment("first", null);
        comment("second", null);
        comment("third", null);
        push(post);
        String start = "PostDto 1, comments: the Post is in a cycle with CommentDto 1 that cannot be closed: ";
        String copy = start + "its collection cannot be added to, or is a copy";

        assertThat(pullProblems(List::copyOf, Post::comments)).containsExactly(copy);
        assertThat(pullProblems(ArrayList::new, held -> new ArrayList<>(held.comments())))
                .containsExactly(copy);
        assertThat(pullProblems(HashSet::new, Post::comments))
                .containsExactly(start + "hashCode() or equals() follows it without end");
    }

    private Comment comment(String text, Comment replyTo) {
        Comment comment = new Comment(text, post, replyTo);
        post.comments().add(comment);
        return comment;
    }

    private void push(Post value) {
        wire(ArrayList::new, Post::comments).repository(Post.class).push(List.of(value));
    }

    private List<String> pullProblems(
            UnaryOperator<Collection<Comment>> keep, Function<Post, Collection<Comment>> accessor) {
        return Checks.problems(() -> wire(keep, accessor).repository(Post.class).pullId(List.of("1")));
    }

    private Wiring wire(UnaryOperator<Collection<Comment>> keep, Function<Post, Collection<Comment>> accessor) {
        Wiring wiring = new Wiring();
        wiring.reads(
                        Post.class,
                        PostDto.class,
                        posts,
                        (dto, links) -> new Post(dto.title(), keep.apply(commentsOf(dto, links))))
                .id(PostDto::id)
                .inverse("comments", Comment.class, CommentDto.class, List.of("postId"), CommentDto::postId)
                .closedByFilling(accessor, BackReferenceTest::commentsOf);
        wiring.reads(Comment.class, CommentDto.class, comments, BackReferenceTest::toComment)
                .id(CommentDto::id)
                .link("postId", Post.class, (message, ids) -> ids.accept(message.postId()))
                .link("replyToId", Comment.class, (message, ids) -> ids.accept(message.replyToId()));
        wiring.writes(Post.class, PostDto.class, posts, (value, links) -> new PostDto(null, value.title()))
                .withIds()
                .owns(
                        "comments",
                        Comment.class,
                        "postId",
                        (value, elements) -> value.comments().forEach(elements),
                        Comment::post);
        wiring.writes(Comment.class, CommentDto.class, comments, BackReferenceTest::fromComment)
                .withIds()
                .link("post", Post.class, (comment, linked) -> linked.accept(comment.post()))
                .link("replyTo", Comment.class, (comment, linked) -> linked.accept(comment.replyTo()));
        return wiring;
    }

    private static List<Comment> commentsOf(PostDto post, Links links) {
        return Checks.converting(
                problems -> Linking.elements(links, Post.class, post.id(), "comments", Comment.class, problems, "id"));
    }

    private static Comment toComment(CommentDto comment, Links links) {
        return Checks.converting(problems -> new Comment(
                comment.text(),
                Linking.resolve(links, Post.class, comment.postId(), problems, "postId"),
                Linking.resolve(links, Comment.class, comment.replyToId(), problems, "replyToId")));
    }

    private static CommentDto fromComment(Comment comment, Links links) {
        return Checks.converting(problems -> new CommentDto(
                null,
                comment.text(),
                Linking.idOf(links, Post.class, comment.post(), problems, "post"),
                Linking.idOf(links, Comment.class, comment.replyTo(), problems, "replyTo")));
    }
}
