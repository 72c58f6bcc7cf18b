import module java.base;
import dev.coax.http.*;

record TrackDto() {}
record Issue() {}
record NewIssue() {}
record Comment() {}
record NewComment() {}
record Customer() {}
record Account() {}
record Contact() {}

String url, owner, repo, token, key, instance, clientId, secret;
